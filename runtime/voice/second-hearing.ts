import { type Alternative, type Eyes, type Transcript, wordsOf } from '#contract';
import type { Listen } from './listen.ts';
import type { Course, Prospect } from './rehearsal.ts';
import { negates, unlessReversed } from './reversals.ts';
import type { Understood } from './understood.ts';
import { wordsOnScreen } from './words-on-screen.ts';

export interface Examiners {
  listen: Listen;
  surface: Eyes;
  prospectOf(text: string): Promise<Prospect>;
  /** The words of the grammar. */
  commandWords: string[];
  /** Phrases that need no screen, such as "stop". */
  standing: string[];
}

/** How much worse than the transcript another reading may fit the sound, in natural log odds. */
const MARGINS = {
  /** These do no harm, so they take little evidence when nothing else was understood. */
  standing: 7,
  /** The first word is the one most often misheard, since nothing leads up to it. */
  verb: 3,
  /** For a guess that brings in only words of the grammar. */
  guess: 6,
  /** A misheard name is mostly nearer than this, and another name that sounds like it further. */
  name: 4.5,
  /** Against a reading that leads to no clear target, and against each unseen word that it seeks. */
  doubt: 3,
};
const MOST_GUESSES = 12;

/**
 * Uses the screen to hear better. Words that already lead somewhere are never changed unasked, so
 * neither is dictation.
 */
export async function hearAgain(heard: Transcript, examiners: Examiners): Promise<Understood> {
  const { text, plain, doubt } = heard;
  const asHeard = { text, guessed: false };
  if (doubt === undefined && plain === undefined) return asHeard;
  const prospect = text === '' ? undefined : await examiners.prospectOf(text);
  if (!prospect || prospect.leads === 'nowhere') return (await repair(text, examiners)) ?? asHeard;

  if (plain !== undefined && aimOf(await examiners.prospectOf(plain)) !== aimOf(prospect)) {
    return { text, guessed: true };
  }
  const course = prospect.leads === 'somewhere' ? prospect.course : undefined;
  return unlessReversed({ ...asHeard, unproven: course === 'search' }, { course }, examiners);
}

/**
 * For words that lead nowhere. The likeliest reading that does is taken if only its verb differs,
 * and else offered: an absent name cannot become a present one without the user's word.
 */
export async function repair(heard: string, examiners: Examiners): Promise<Understood | undefined> {
  const { listen, standing, commandWords } = examiners;
  const [phrase] = await listen({ phrases: standing, within: MARGINS.standing });
  const within = Math.min(MARGINS.guess, phrase?.cost ?? Infinity);
  const isOpen = heard !== '' && !negates(heard);
  const guess = isOpen ? await bestGuess(heard, within, examiners) : undefined;
  if (!guess) return phrase && { text: phrase.text, guessed: false };

  const { text, cost, risky, course } = guess;
  const [verb = '', ...rest] = wordsOf(text);
  const onlyVerb =
    rest.length > 0 &&
    commandWords.includes(verb) &&
    rest.join(' ') === wordsOf(heard).slice(1).join(' ');
  const guessed = !onlyVerb || risky || cost >= MARGINS.verb;
  return unlessReversed({ text, guessed }, { cost, course }, examiners);
}

/** The likeliest reading that leads somewhere. */
async function bestGuess(heard: string, within: number, examiners: Examiners) {
  const { listen, surface, commandWords, prospectOf } = examiners;
  const onScreen = await wordsOnScreen(surface);
  if (onScreen.length === 0) return undefined;
  const expected = [...commandWords, ...onScreen];
  const familiar = [...commandWords, ...wordsOf(heard)];
  const guesses = (await listen({ expected, within })).filter(
    ({ text, cost }) => cost < MARGINS.name || madeOf(familiar, text),
  );

  const fits: (Alternative & { risky: boolean; course: Course; rank: number })[] = [];
  for (const guess of guesses.slice(0, MOST_GUESSES)) {
    if (fits.some(({ rank }) => rank <= guess.cost)) break;
    const prospect = await prospectOf(guess.text);
    if (prospect.leads !== 'somewhere') continue;
    const { course } = prospect;
    // Any word at all can be searched for, so the screen must vouch for those that are new.
    const sought = course === 'search' ? wordsOf(guess.text).slice(1) : [];
    if (!madeOf([...onScreen, ...wordsOf(heard)], sought.join(' '))) continue;
    if (course === 'search' && wordsOf(guess.text).join() === wordsOf(heard).join()) continue;
    const doubts =
      Number(course === 'search' || course === 'unsure') +
      sought.filter((word) => !expected.includes(word)).length;
    fits.push({ ...guess, ...prospect, rank: guess.cost + doubts * MARGINS.doubt });
  }
  return fits.sort((a, b) => a.rank - b.rank)[0];
}

const madeOf = (words: string[], text: string): boolean =>
  wordsOf(text).every((word) => words.includes(word));

const aimOf = (prospect: Prospect): string =>
  prospect.leads === 'somewhere' ? prospect.aim : prospect.leads;
