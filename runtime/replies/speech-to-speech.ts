import { isStop } from '#contract';
import type { Result } from '#vocabulary';
import type { Conversation } from '../../actors/speech/realtime/conversation.ts';
import type { Context } from '../context.ts';
import { isForget } from '../kernel/forget-that.ts';
import type { Kernel } from '../kernel/kernel.ts';
import { keyNameFor, openSecrets } from '../secrets.ts';
import { switchIn } from '../voice/attention.ts';
import { unrecorded } from '../voice/interpreter.ts';
import { createRehearser } from '../voice/rehearsal.ts';
import type { Floor, Say } from './floor.ts';

/** A session lasts an hour at most, and an idle one is of no use. */
const IDLE_MS = 5 * 60_000;

const FORGOTTEN =
  'The conversation is ended. Sayso kept none of it, but cannot take back what was sent.';

export const noticeOf = (url: string): string =>
  `Speech to speech is on. What you say with the talk key, and the answers to the commands that it runs, are sent to ${new URL(url).host}.`;

export interface SpeechToSpeech {
  /** Nothing, for words that stay on this machine. `heard` is the local transcript of `samples`. */
  answer(heard: string, samples: Int16Array): Promise<Result | undefined>;
  /** Ends the conversation. The next words begin another. */
  hangUp(): void;
}

/** Has OpenAI's Realtime API answer the user, with commands as its one tool. */
export function createSpeechToSpeech(
  context: Pick<Context, 'home' | 'settings'>,
  { kernel, floor }: { kernel: Kernel; floor: Floor },
): SpeechToSpeech {
  let conversation: Conversation | undefined;
  let earlier: Promise<unknown> = Promise.resolve();
  let idle: NodeJS.Timeout | undefined;
  /** The user's last words went to the model, and left no task in the journal. */
  let onlyTalked = false;
  const hangUp = (): void => conversation?.close();
  kernel.entries$.subscribe(({ event }) => {
    onlyTalked = false;
    if (event.type === 'history.erased') hangUp();
  });

  async function connect(): Promise<Conversation> {
    const { url, model, voice } = context.settings.voice.realtime;
    const name = keyNameFor(url, 'realtime');
    const key = await openSecrets(context).get(name);
    if (!key) throw new Error(`It needs a key: run \`sayso key set ${name}\`.`);
    const { openConversation } = await import('../../actors/speech/realtime/conversation.ts');
    return openConversation({ url, key, model }, voice);
  }

  async function converse(samples: Int16Array, say: Say, at: number): Promise<string> {
    if (!conversation?.isOpen()) conversation = await connect();
    async function command(text: string): Promise<Result> {
      say.signal.addEventListener('abort', kernel.stop);
      return kernel
        .submit({ text, spoken: false, handsFree: false, dryRun: false, agent: true, at })
        .finally(() => say.signal.removeEventListener('abort', kernel.stop));
    }
    return say.signal.aborted ? '' : conversation.answer(samples, { ...say, command });
  }

  /** Stopping, confirming and forgetting are the user's alone, and wait for no network. */
  const isLocal = async (heard: string): Promise<boolean> =>
    heard === '' ||
    isStop(heard) ||
    switchIn(heard) !== undefined ||
    (await createRehearser(kernel).prospectOf(heard)).leads === 'to a decision';

  return {
    hangUp,
    async answer(heard, samples) {
      const at = Date.now();
      if (isForget(heard) && onlyTalked) {
        hangUp();
        return unrecorded(heard, 'answered', FORGOTTEN);
      }
      if (await isLocal(heard)) return undefined;
      onlyTalked = true;
      clearTimeout(idle);
      const say = floor.take();
      const reply = earlier.then(() => converse(samples, say, at));
      earlier = Promise.allSettled([reply]);
      try {
        const words = await reply;
        if (say.signal.aborted) return unrecorded(heard, 'stopped', 'Interrupted.');
        return unrecorded(heard, 'answered', words || 'The model said nothing.');
      } catch (error) {
        return unrecorded(heard, 'failed', `Speech to speech failed. ${(error as Error).message}`);
      } finally {
        if (!say.signal.aborted) idle = setTimeout(hangUp, IDLE_MS).unref();
        say.end();
      }
    },
  };
}
