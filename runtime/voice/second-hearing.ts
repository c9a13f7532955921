import { distance } from 'fastest-levenshtein';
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

type Guess = Alternative & { risky: boolean; course: Course };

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
/** A whole sentence, however poorly heard, was not one of the standing phrases. */
const LONGEST_STANDING = 4;

/**
 * Uses the screen to hear better. Words that already lead to a clear target are never changed
 * unasked, so neither is dictation.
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
  const kept = await unlessReversed(
    { ...asHeard, unproven: course === 'search' },
    { course },
    examiners,
  );
  const isStill = 'text' in kept && !kept.guessed;
  return (course === 'unsure' && isStill && (await clarify(text, examiners))) || kept;
}

/** For words that lead only to a question or a guess, perhaps because one of them is a stray. */
async function clarify(heard: string, examiners: Examiners): Promise<Understood | undefined> {
  const onScreen = await wordsOnScreen(examiners.surface);
  const straysIn = strayCounter([...examiners.commandWords, ...onScreen]);
  if (straysIn(heard) === 0 || negates(heard)) return undefined;
  const guesses = await guessesAt(heard, onScreen, MARGINS.name, examiners);
  const fewer = guesses.filter(
    ({ text }) => straysIn(text) < straysIn(heard) && isSlip(heard, text),
  );
  const guess = await bestOf(fewer, heard, onScreen, examiners);
  return guess?.course === 'clear' ? offer(guess, heard, examiners) : undefined;
}

/**
 * For words that lead nowhere. The likeliest reading that does is taken if only its verb differs,
 * and else offered: an absent name cannot become a present one without the user's word.
 */
export async function repair(heard: string, examiners: Examiners): Promise<Understood | undefined> {
  const { listen, standing, surface } = examiners;
  const isBrief = wordsOf(heard).length <= LONGEST_STANDING;
  const [phrase] = isBrief ? await listen({ phrases: standing, within: MARGINS.standing }) : [];
  const within = Math.min(MARGINS.guess, phrase?.cost ?? Infinity);
  const onScreen = heard === '' || negates(heard) ? [] : await wordsOnScreen(surface);
  const guesses = await guessesAt(heard, onScreen, within, examiners);
  const guess = await bestOf(guesses, heard, onScreen, examiners);
  return guess ? offer(guess, heard, examiners) : phrase && { text: phrase.text, guessed: false };
}

function offer(guess: Guess, heard: string, examiners: Examiners): Promise<Understood> {
  const { text, cost, risky, course } = guess;
  const [verb = '', ...rest] = wordsOf(text);
  const onlyVerb =
    rest.length > 0 &&
    examiners.commandWords.includes(verb) &&
    rest.join(' ') === wordsOf(heard).slice(1).join(' ');
  const guessed = !onlyVerb || risky || cost >= MARGINS.verb;
  return unlessReversed({ text, guessed }, { cost, course }, examiners);
}

async function guessesAt(
  heard: string,
  onScreen: string[],
  within: number,
  { listen, commandWords }: Examiners,
): Promise<Alternative[]> {
  if (onScreen.length === 0) return [];
  const expected = [...commandWords, ...onScreen];
  const straysIn = strayCounter(expected);
  const namesIn = strayCounter([...commandWords, ...wordsOf(heard)]);
  return (await listen({ expected, within }))
    .filter(({ text }) => straysIn(text) <= straysIn(heard))
    .filter(({ text, cost }) => cost < MARGINS.name || namesIn(text) === 0);
}

/** The likeliest of the guesses that lead somewhere. */
async function bestOf(
  guesses: Alternative[],
  heard: string,
  onScreen: string[],
  { commandWords, prospectOf }: Examiners,
): Promise<Guess | undefined> {
  const words = wordsOf(heard);
  const fits: (Guess & { rank: number })[] = [];
  for (const guess of guesses.slice(0, MOST_GUESSES)) {
    if (fits.some(({ rank }) => rank <= guess.cost)) break;
    const prospect = await prospectOf(guess.text);
    if (prospect.leads !== 'somewhere') continue;
    const { course } = prospect;
    const sought = course === 'search' ? wordsOf(guess.text) : [];
    const unseen = sought.slice(1).filter((word) => !onScreen.includes(word));
    // Any word at all can be searched for, so the screen must vouch for those that are new.
    if (sought.join() === words.join() || unseen.some((word) => !words.includes(word))) continue;
    const strays = unseen.filter((word) => !commandWords.includes(word)).length;
    const doubts = Number(course === 'search' || course === 'unsure') + strays;
    fits.push({ ...guess, ...prospect, rank: guess.cost + doubts * MARGINS.doubt });
  }
  return fits.sort((a, b) => a.rank - b.rank)[0];
}

/** They differ in one word: the verb, or one that is spelt much alike. */
function isSlip(heard: string, other: string): boolean {
  const [ours, theirs] = [wordsOf(heard), wordsOf(other)];
  const [at, another] = ours.flatMap((word, index) => (word === theirs[index] ? [] : index));
  if (ours.length !== theirs.length || at === undefined || another !== undefined) return false;
  return at === 0 || distance(ours[at]!, theirs[at]!) <= ours[at]!.length / 2;
}

/** Counts the words of a text that are not among these. */
function strayCounter(words: string[]): (text: string) => number {
  const known = new Set(words);
  return (text) => wordsOf(text).filter((word) => !known.has(word)).length;
}

const aimOf = (prospect: Prospect): string =>
  prospect.leads === 'somewhere' ? prospect.aim : prospect.leads;
