import {
  type Alternative,
  type Eyes,
  isStop,
  type Speech,
  type Transcript,
  wordsOf,
} from '#contract';
import type { Prospect } from './rehearsal.ts';
import { wordsOnScreen } from './words-on-screen.ts';

export interface Examiners {
  speech: Pick<Speech, 'reconsider'>;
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
  /** The first word is the one most often misheard, since nothing leads up to it. */
  verb: 3,
  /** For a guess that brings in only words of the grammar. */
  guess: 6,
  /** A misheard name is mostly nearer than this, and another name that sounds like it further. */
  name: 3.5,
};
const NEGATIONS = ['dont', 'not', 'never'];
const SWITCHED: Record<string, string> = { on: 'off', off: 'on' };
const MOST_GUESSES = 6;

const negates = (text: string): boolean => wordsOf(text).some((word) => NEGATIONS.includes(word));

/**
 * Uses the screen to hear better. Words that already lead somewhere are never changed unasked, so
 * neither is dictation. Otherwise the likeliest reading that does is taken if only its verb differs, and
 * else offered: a name that is absent cannot become one that is present without the user's word.
 */
export async function hearAgain(heard: Transcript, examiners: Examiners): Promise<Understood> {
  const { text, plain, doubt } = heard;
  if (doubt === undefined && plain === undefined) return { text, guessed: false };
  const prospect = text === '' ? undefined : await examiners.prospectOf(text);
  if (!prospect || prospect.leads === 'nowhere') return repair(heard, examiners);

  if (plain !== undefined && aimOf(await examiners.prospectOf(plain)) !== aimOf(prospect)) {
    return { text, guessed: true };
  }
  return negates(text) ? { text, guessed: false } : unlessReversed(heard, examiners);
}

/** Noise can swallow a "don't", an "un" or the end of "off", and leave the very opposite of what was said. */
async function unlessReversed(heard: Transcript, examiners: Examiners): Promise<Understood> {
  const { speech, commandWords } = examiners;
  const words = wordsOf(heard.text);
  const flipped = words.flatMap((word, at) =>
    Object.hasOwn(SWITCHED, word) ? words.with(at, SWITCHED[word]!).join(' ') : [],
  );
  const opposites = words.map((word) => `un${word}`).filter((word) => commandWords.includes(word));
  const near = (
    await readings(
      heard,
      [...NEGATIONS, ...opposites, ...(flipped.length > 0 ? Object.keys(SWITCHED) : [])],
      speech,
    )
  ).filter(({ cost }) => cost < MARGINS.negation);
  const opposite = near.find(({ text }) => wordsOf(text).some((word) => opposites.includes(word)));
  if (opposite) return { text: opposite.text, guessed: true };
  const reversed = near.some(
    ({ text }) => negates(text) || flipped.includes(wordsOf(text).join(' ')),
  );
  return { text: heard.text, guessed: reversed };
}

export async function soundsLikeStop(
  heard: Transcript,
  speech: Examiners['speech'],
): Promise<boolean> {
  const others = await readings(heard, ['stop'], speech);
  return others.some(({ text, cost }) => cost < MARGINS.urgentStop && isStop(text));
}

async function repair(heard: Transcript, examiners: Examiners): Promise<Understood> {
  const { speech, surface, commandWords, prospectOf } = examiners;
  const stop = (await readings(heard, ['stop'], speech)).find(
    ({ text, cost }) => cost < MARGINS.stop && isStop(text),
  );
  const open = heard.doubt !== undefined && heard.text !== '' && !negates(heard.text);
  const guesses = open
    ? await readings(heard, [...commandWords, ...(await wordsOnScreen(surface))], speech)
    : [];
  const familiar = new Set([...commandWords, ...wordsOf(heard.text)]);

  for (const { text, cost } of guesses.slice(0, MOST_GUESSES)) {
    if (cost >= Math.min(MARGINS.guess, stop?.cost ?? Infinity)) break;
    const renames = wordsOf(text).some((word) => !familiar.has(word));
    if (renames && cost >= MARGINS.name) continue;
    const prospect = await prospectOf(text);
    if (prospect.leads !== 'somewhere') continue;
    const [verb = '', ...rest] = wordsOf(text);
    const onlyVerb =
      rest.length > 0 &&
      commandWords.includes(verb) &&
      rest.join(' ') === wordsOf(heard.text).slice(1).join(' ');
    return { text, guessed: !onlyVerb || prospect.risky || cost >= MARGINS.verb };
  }
  return { text: stop?.text ?? heard.text, guessed: false };
}

const readings = async (
  { doubt }: Transcript,
  expected: string[],
  speech: Examiners['speech'],
): Promise<Alternative[]> => (doubt === undefined ? [] : speech.reconsider({ doubt, expected }));

const aimOf = (prospect: Prospect): string =>
  prospect.leads === 'somewhere' ? prospect.aim : prospect.leads;
