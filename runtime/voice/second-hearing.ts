import {
  type Alternative,
  type Eyes,
  isStop,
  type Speech,
  type Transcript,
  wordsOf,
} from '#contract';
import type { Prospect } from './rehearsal.ts';
import { negates, reversalsOf } from './reversals.ts';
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
  reversal: 3,
  /** The first word is the one most often misheard, since nothing leads up to it. */
  verb: 3,
  /** For a guess that brings in only words of the grammar. */
  guess: 6,
  /** A misheard name is mostly nearer than this, and another name that sounds like it further. */
  name: 3.5,
};
const MOST_GUESSES = 6;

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

/** Asks before acting on words that may be the opposite of what was said. */
async function unlessReversed(heard: Transcript, examiners: Examiners): Promise<Understood> {
  const { expected, restores, reverses } = reversalsOf(heard.text, examiners.commandWords);
  const near = (await readings(heard, expected, examiners.speech))
    .filter(({ cost }) => cost < MARGINS.reversal)
    .map(({ text }) => text);
  const restored = near.find(restores);
  return { text: restored ?? heard.text, guessed: restored !== undefined || near.some(reverses) };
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
