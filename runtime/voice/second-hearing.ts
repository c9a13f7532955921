import {
  type Alternative,
  type Eyes,
  isStop,
  type Speech,
  type Transcript,
  wordsOf,
} from '#contract';
import type { Prospect } from './rehearsal.ts';

export interface Examiners {
  speech: Speech;
  surface: Eyes;
  prospectOf(text: string): Promise<Prospect>;
  /** The words of the grammar. */
  commandWords: string[];
}

/** What to submit. A guess is carried out only after "confirm". */
export interface Understood {
  text: string;
  guessed: boolean;
}

/** How much worse than the transcript another reading may fit the sound, in natural log odds. */
const MARGINS = {
  /** Stopping is safe, so it takes little evidence when nothing else was understood. */
  stop: 7,
  /** While Sayso works, a stop outranks a command that sounds like it. */
  urgentStop: 2.5,
  negation: 3,
  guess: 6,
};
const NEGATIONS = ['dont', 'not', 'never'];
const MOST_GUESSES = 4;

const negates = (text: string): boolean => wordsOf(text).some((word) => NEGATIONS.includes(word));

/**
 * Uses the screen to hear better. Words that already lead somewhere are never changed, so neither
 * is dictation. Otherwise the likeliest reading that does is offered, never acted on unasked: a
 * name that is absent cannot become one that is present without the user's word.
 */
export async function hearAgain(
  { text, doubt }: Transcript,
  examiners: Examiners,
): Promise<Understood> {
  if (!doubt || isStop(text)) return { text, guessed: false };
  const { speech, prospectOf, commandWords } = examiners;
  const within = async (margin: number, expected: string[]): Promise<Alternative[]> =>
    (await speech.reconsider({ doubt, expected })).filter(({ cost }) => cost < margin);

  if (text !== '' && (await prospectOf(text)).leads !== 'nowhere') {
    // Noise can swallow a "don't", and leave the very command that was forbidden.
    const forbidding = negates(text) ? [] : await within(MARGINS.negation, NEGATIONS);
    return { text, guessed: forbidding.some((other) => negates(other.text)) };
  }
  const stop = (await within(MARGINS.stop, ['stop'])).find((other) => isStop(other.text));
  const guesses =
    text === '' || negates(text)
      ? []
      : await within(MARGINS.guess, [...commandWords, ...(await wordsOn(examiners.surface))]);
  for (const guess of guesses.slice(0, MOST_GUESSES)) {
    if (stop && stop.cost <= guess.cost) break;
    if ((await prospectOf(guess.text)).leads === 'somewhere')
      return { text: guess.text, guessed: true };
  }
  return { text: stop?.text ?? text, guessed: false };
}

export async function soundsLikeStop(
  { text, doubt }: Transcript,
  speech: Speech,
): Promise<boolean> {
  if (!doubt || isStop(text)) return isStop(text);
  const others = await speech.reconsider({ doubt, expected: ['stop'] });
  return others.some((other) => other.cost < MARGINS.urgentStop && isStop(other.text));
}

async function wordsOn(surface: Eyes): Promise<string[]> {
  const [look] = await Promise.allSettled([
    surface.observe({ reach: 'everything', words: [], include: [] }),
  ]);
  // With nothing to look at, the grammar's words are all that can be meant.
  if (look.status === 'rejected') return [];
  const { controls, apps = [], tabs = [] } = look.value;
  const names = [
    ...controls.flatMap(({ name, options = [] }) => [name, ...options]),
    ...apps.map(({ name }) => name),
    ...tabs.map(({ title }) => title),
  ];
  return [...new Set(names.flatMap(wordsOf))];
}
