import { type Eyes, type HearAnswer, isStop, type Speech, type Transcript } from '#contract';
import type { Result } from '#vocabulary';
import type { Kernel } from '../kernel/kernel.ts';
import { afterWakeWord, DESCRIPTIONS, switched, switchIn } from './attention.ts';
import type { Feed } from './feed.ts';
import { createRehearser } from './rehearsal.ts';
import { hearAgain, soundsLikeStop } from './second-hearing.ts';

export interface InterpreterParts {
  kernel: Kernel;
  speech: Speech;
  surface: Eyes;
  feed: Feed;
  commandWords: string[];
  wakeWord?: string;
}

/**
 * `key`: the user marked its start and end. `latch`: they marked only its start. `overheard`:
 * neither, so it may not be meant for Sayso at all.
 */
export type Manner = 'key' | 'latch' | 'overheard';

/** One utterance, from its start to its answer. */
export interface Turn {
  follow(progress: HearAnswer, manner: Manner): void;
  /** Nothing, for talk that was not meant for Sayso. */
  finish(transcript: Transcript, manner: Manner): Promise<Result | undefined>;
}

/** After the wake word alone, or a question, the next words need no wake word for this long. */
const ATTENTIVE_MS = 10_000;

export const unrecorded = (heard: string, status: Result['status'], message: string): Result => ({
  task: '',
  heard,
  status,
  message,
});

/** Decides what heard words are: a stop, a word about listening, a command, or only talk. */
export function createInterpreter(parts: InterpreterParts): (dryRun?: boolean) => Turn {
  const { kernel, speech, surface, feed } = parts;
  let attentiveUntil = 0;
  /** Each utterance is weighed against the screen that the one before it left. */
  let earlier: Promise<unknown> = Promise.resolve();

  /** The part of the words that is meant for Sayso. */
  function addressed(text: string, manner: Manner, at: number): string | undefined {
    if (manner !== 'overheard') return text;
    const { wakeWord } = parts;
    const called = wakeWord === undefined ? text : afterWakeWord(text, wakeWord);
    const words = called ?? (at < attentiveUntil || isStop(text) ? text : undefined);
    if (feed.state().handsFree === 'awake' || words === undefined) return words;
    return switchIn(words) === 'wake' || (isStop(words) && kernel.busy()) ? words : undefined;
  }

  return (dryRun = false) => {
    const at = Date.now();
    const { ahead, prospectOf } = createRehearser(kernel);
    // Looking now leaves the Surface ready. If it fails, so will the task's own look, and say why.
    void Promise.allSettled([surface.observe({ reach: 'named', words: [], include: [] })]);

    const submit = (text: string, manner: Manner, guessed = false): Promise<Result> =>
      kernel.submit({ text, spoken: true, handsFree: manner !== 'key', dryRun, guessed, at });

    async function command(transcript: Transcript, manner: Manner): Promise<Result> {
      const prospect = manner === 'key' ? undefined : await prospectOf(transcript.text);
      // Talk in the room is neither journaled nor guessed at.
      if (prospect?.leads === 'nowhere')
        return unrecorded(transcript.text, 'refused', prospect.why);
      const { text, guessed } = await hearAgain(transcript, { ...parts, prospectOf });
      const result = await submit(text, manner, guessed);
      if (['asked', 'needs_approval'].includes(result.status)) {
        attentiveUntil = Date.now() + ATTENTIVE_MS;
      }
      if (!guessed) return result;
      const message = `Did you mean “${text}”? ${result.message}`;
      return { ...result, heard: transcript.text, message };
    }

    return {
      follow({ partial, settled }, manner) {
        const words = addressed(partial, manner, at) ?? '';
        feed.show({ partial: words });
        if (!settled || words === '') return;
        if (!isStop(words)) ahead(words);
        else if (kernel.busy() && !dryRun) kernel.stop();
      },

      async finish({ text: all, plain, doubt }, manner) {
        feed.show({ partial: '' });
        const text = addressed(all, manner, at);
        if (text === undefined || (all === '' && manner !== 'key')) return undefined;
        if (text === '' && all !== '') {
          attentiveUntil = Date.now() + ATTENTIVE_MS;
          return unrecorded(all, 'answered', 'Listening.');
        }
        const flip = switchIn(text);
        if (flip) {
          const handsFree = switched(feed.state().handsFree, flip);
          if (!dryRun) feed.show({ handsFree });
          return unrecorded(text, 'answered', DESCRIPTIONS[handsFree]);
        }
        if (isStop(text)) return submit(text, manner);
        const heard = { text, doubt, plain: plain && (addressed(plain, manner, at) ?? plain) };
        if (kernel.busy() && (await soundsLikeStop(heard, speech))) {
          return submit('Stop.', manner);
        }
        const result = earlier.then(() => command(heard, manner));
        earlier = Promise.allSettled([result]).then(() => undefined);
        return result;
      },
    };
  };
}
