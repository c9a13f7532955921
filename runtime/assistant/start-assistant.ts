import { type Consultant, type Meaning, pursuit } from '#contract';
import type { TaskEvent } from '#vocabulary';
import { chooseStep } from '../../actors/assistant/goals/choose-step.ts';
import { sceneOf } from '../../actors/grounding/index.ts';
import type { Forgetting } from '../../journal/forget.ts';
import type { JournalReader } from '../../journal/reader.ts';
import { changeSetting } from '../change-setting.ts';
import type { Consultants } from '../consultants.ts';
import type { Context } from '../context.ts';
import type { RunningLanguage } from '../language/start-language.ts';
import { serveWithdrawals } from '../withdrawals.ts';
import { openTranscript, type Transcript } from './transcript.ts';

interface Parts {
  journal: JournalReader & Forgetting;
  consultants: Consultants;
  language: RunningLanguage;
  meaning: Meaning;
}

/** Puts conversation and goals on the bus. */
export async function startAssistant(context: Context, parts: Parts): Promise<Transcript> {
  const { home, settings } = context;
  const { consultants, language } = parts;
  const transcript = openTranscript(home, parts.journal);
  let conversation: Promise<Consultant> | undefined;

  async function load(): Promise<Consultant> {
    const { createConversation } =
      await import('../../actors/assistant/conversation/conversation.ts');
    return createConversation({
      model: language,
      exchanges: () => transcript.turns().filter(({ status }) => status === 'answered'),
      weather: () => settings.weather,
      now: () => new Date(),
    });
  }

  consultants.add('conversation', async (question, hearer) => {
    transcript.add(question.task);
    return (await (conversation ??= load()))(question, hearer);
  });
  consultants.add('setup', async () => {
    Object.assign(settings, changeSetting(home, 'language.use', 'local'));
    const message = language.fetching() ?? 'The local language model is here, and is now in use.';
    return [{ type: 'answer.given', message }];
  });
  await serveGoals(context, parts);
  return transcript;
}

async function serveGoals({ bus }: Context, { language, meaning }: Parts): Promise<void> {
  const { during } = await serveWithdrawals(bus, pursuit.withdraw);
  await bus.serve(pursuit.choose, async ({ task, ...request }): Promise<TaskEvent[]> => {
    const reason = language.missing('choose');
    if (reason) return [{ type: 'goal.blocked', reason }];
    return during(task, (signal) =>
      chooseStep(request, {
        meaning,
        sceneOf,
        choose: (ballot) => language.choose(ballot, signal),
      }),
    );
  });
}
