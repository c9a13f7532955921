import { filter, firstValueFrom, merge } from 'rxjs';
import { type Eyes, type HearAnswer, isStop, type Speech, type Transcript } from '#contract';
import type { Result } from '#vocabulary';
import type { Kernel } from '../kernel/kernel.ts';
import { afterWakeWord, DESCRIPTIONS, SWITCH_PHRASES, switched, switchIn } from './attention.ts';
import type { Feed } from './feed.ts';
import { type Listen, listenAfter } from './listen.ts';
import { createRehearser } from './rehearsal.ts';
import { hearAgain, repair } from './second-hearing.ts';
import type { Understood } from './understood.ts';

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
/** While Sayso works, a stop outranks words that fit the sound up to this much better. */
const URGENT_STOP = 2.5;
/** The same, for a word about listening among talk. To listen less is harmless. */
const OVERHEARD_SWITCH = { off: 4, asleep: 4, awake: 6 };

export const unrecorded = (heard: string, status: Result['status'], message: string): Result => ({
  task: '',
  heard,
  status,
  message,
});

/** Ends with the result, or once it is clear that it will be a slow answer or the work of a goal. */
function turnOf(result: Promise<Result>, { entries$ }: Kernel): Promise<unknown> {
  const slow$ = entries$.pipe(
    filter(({ event }) => /^(question\.posed|goal\.set)$/.test(event.type)),
  );
  return firstValueFrom(merge(slow$, Promise.allSettled([result])));
}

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
    return called ?? (at < attentiveUntil || isStop(text) ? text : undefined);
  }

  const isAsleep = (manner: Manner): boolean =>
    manner === 'overheard' && feed.state().handsFree !== 'awake';

  async function switchMeant(listen: Listen): Promise<string | undefined> {
    const { handsFree } = feed.state();
    const query = { phrases: SWITCH_PHRASES[handsFree], within: OVERHEARD_SWITCH[handsFree] };
    return (await listen(query))[0]?.text;
  }

  return (dryRun = false) => {
    const at = Date.now();
    const { ahead, prospectOf } = createRehearser(kernel);
    // Looking now leaves the Surface ready. If it fails, so will the task's own look, and say why.
    void Promise.allSettled([surface.observe({ reach: 'named', words: [], include: [] })]);

    const submit = (text: string, manner: Manner, guessed = false): Promise<Result> =>
      kernel.submit({ text, spoken: true, handsFree: manner !== 'key', dryRun, guessed, at });

    function flip(text: string): Result {
      const handsFree = switched(feed.state().handsFree, switchIn(text)!);
      if (!dryRun) feed.show({ handsFree });
      return unrecorded(text, 'answered', DESCRIPTIONS[handsFree]);
    }

    async function command(heard: Transcript, manner: Manner, listen: Listen): Promise<Result> {
      const prospect = manner === 'key' ? undefined : await prospectOf(heard.text);
      // Talk in the room is not journaled, nor taken for anything but a word about listening.
      if (prospect?.leads === 'nowhere') {
        const meant = await switchMeant(listen);
        return meant ? flip(meant) : unrecorded(heard.text, 'refused', prospect.why);
      }
      const standing = ['Stop', ...SWITCH_PHRASES[feed.state().handsFree]];
      const examiners = { ...parts, listen, prospectOf, standing };
      const understood = await hearAgain(heard, examiners);
      const result = await carryOut(understood, heard, manner);
      const inVain = 'unproven' in understood && understood.unproven && result.status === 'refused';
      const mended = inVain && manner === 'key' && (await repair(heard.text, examiners));
      return mended ? carryOut(mended, heard, manner) : result;
    }

    async function carryOut(understood: Understood, heard: Transcript, manner: Manner) {
      if ('refusal' in understood) return unrecorded(heard.text, 'refused', understood.refusal);
      const { text, guessed } = understood;
      if (switchIn(text)) return flip(text);
      const result = await submit(text, manner, guessed);
      if (['asked', 'needs_approval'].includes(result.status)) {
        attentiveUntil = Date.now() + ATTENTIVE_MS;
      }
      if (!guessed) return result;
      return { ...result, heard: heard.text, message: `Did you mean “${text}”? ${result.message}` };
    }

    return {
      follow({ partial, settled }, manner) {
        const words = addressed(partial, manner, at) ?? '';
        if (settled && isStop(words) && kernel.busy() && !dryRun) kernel.stop();
        if (isAsleep(manner)) return;
        feed.show({ partial: words });
        if (settled && words !== '' && !isStop(words)) ahead(words);
      },

      async finish({ text: all, plain, doubt }, manner) {
        feed.show({ partial: '' });
        const text = addressed(all, manner, at);
        if (text === undefined || (all === '' && manner !== 'key')) return undefined;
        if (text === '' && all !== '') {
          attentiveUntil = Date.now() + ATTENTIVE_MS;
          return unrecorded(all, 'answered', 'Listening.');
        }
        const listen = listenAfter(all.slice(0, all.length - text.length), doubt, speech);
        const asleep = isAsleep(manner);
        if (switchIn(text) && (!asleep || switchIn(text) === 'wake')) return flip(text);
        if (isStop(text) && (!asleep || kernel.busy())) return submit(text, manner);
        if (asleep) return switchMeant(listen).then((meant) => (meant ? flip(meant) : undefined));
        if (
          kernel.busy() &&
          (await listen({ phrases: ['Stop'], within: URGENT_STOP })).length > 0
        ) {
          return submit('Stop.', manner);
        }
        const heard = { text, doubt, plain: plain && (addressed(plain, manner, at) ?? plain) };
        const result = earlier.then(() => command(heard, manner, listen));
        earlier = turnOf(result, kernel);
        return result;
      },
    };
  };
}
