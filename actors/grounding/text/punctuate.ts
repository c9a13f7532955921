import { type Sign, signNamed, SIGNS } from '#contract';
import { capitalised, EVERYDAY_WORDS, uncapitalised } from './lexicon.ts';

/** Text to be written, and whether it takes no space on either side. */
export interface Piece {
  text: string;
  clingsLeft: boolean;
  clingsRight: boolean;
}

const NAMES = SIGNS.flatMap(({ names }) => names.split('|')).sort((a, b) => b.length - a.length);
/** With the pauses that a recogniser writes around it. */
const SPOKEN_SIGN = new RegExp(
  `(?<![\\p{L}\\p{N}'’/@_-]|\\S\\.)(?<literal>literal )?(?<name>${NAMES.join('|').replaceAll(' ', '[ -]')})(?![\\p{L}\\p{N}'’/@_-]|\\.\\S)(?<pause>[,.;:!?]*)`,
  'giu',
);
/** After one of these, the name of a sign is an ordinary noun. */
const DETERMINER = /\b(a|an|the|our|your|my|their|its|each|every|any|per|whole|same)\s+$/i;
const NOUN_USES: Record<string, RegExp> = {
  period:
    /\b(trial|grace|time|notice|waiting|billing|reporting|probation|transition|short|long|brief|\w+-(day|week|month|year)|(in|for|during|over) (this|that))\s+\|| \|\s+(of|from|between|ends?|ended|is|was)\b/i,
  colon: /\|\s+cancer\b/i,
  dash: /\b(to|must|will)\s+\||\|\s+(of|off|cam|board)\b/i,
  slash: /\b(to|must|will)\s+\|/i,
  'new line': /\|\s+of\b/i,
  'no space': /\b(is|was|be|has|have|had|with|there['’]s)\s+\||\|\s+(for|left|in|on)\b/i,
};
const ADDRESS = /\b(?:([\w.-]+) at )?((?:[\w-]+ dot )+(?:com|org|net|edu|gov|io|dev|uk))\b/gi;

export const exactly = (text: string): Piece => ({
  text,
  clingsLeft: /^([\s,;:!?)\]%”]|\.(?!\w)|['’]s\b)/.test(text),
  clingsRight: /[\s([“]$/.test(text),
});

/** Writes the signs that the words name. `paragraph` is what parts two paragraphs in this field. */
export function punctuate(said: string, paragraph: string, spoken: boolean): Piece {
  const words = spelledOut(said);
  let text = '';
  let from = 0;
  let first: Sign | undefined;
  let last: Sign | undefined;

  function add(piece: string, clings: boolean): void {
    if (piece === '') return;
    const isSpaced = text !== '' && !clings && !/^(right|both)$/.test(last?.clings ?? '');
    text += (isSpaced ? ' ' : '') + piece;
  }
  function addWords(run: string): void {
    if (run === '') return;
    const opens = /(\n|(?<!\.)[.!?]["')]?)$/.test(text);
    add(opens ? capitalised(run) : spoken && last ? uncapitalised(run) : run, false);
    last = undefined;
  }

  for (const { 0: all, index, groups = {} } of words.matchAll(SPOKEN_SIGN)) {
    const name = groups.name!.toLowerCase().replaceAll('-', ' ');
    const [before, after] = [words.slice(from, index), words.slice(index + all.length)];
    if (groups.literal || isNoun(name, before, groups.pause + after)) continue;
    const sign = signNamed(name)!;
    // A line may end in the comma that was heard before its break; two marks never stand together.
    const replacesPause = sign.clings === 'left' && /^[.,;:!?]/.test(sign.written);
    addWords(before.trim().replace(replacesPause ? /[,.;:!?]+$/ : /$/, ''));
    if (text === '') first ??= sign;
    add(
      sign.written === '\n\n' ? paragraph : sign.written,
      /^(left|both)$/.test(sign.clings ?? ''),
    );
    [last, from] = [sign, index + all.length];
  }
  addWords(words.slice(from).trim());

  const piece = exactly(text.replace(new RegExp(`\\bliteral (?=${NAMES.join('|')})`, 'gi'), ''));
  return {
    text: piece.text,
    clingsLeft: first ? /^(left|both)$/.test(first.clings ?? '') : piece.clingsLeft,
    clingsRight: last ? /^(right|both)$/.test(last.clings ?? '') : piece.clingsRight,
  };
}

function isNoun(name: string, before: string, after: string): boolean {
  const [near, next] = [before.slice(-40), after.slice(0, 20)];
  return DETERMINER.test(near) || (NOUN_USES[name]?.test(`${near}|${next}`) ?? false);
}

/** "Anna at example dot com" is an address, and "all caps urgent" is URGENT. */
const spelledOut = (said: string): string =>
  (/ dot /i.test(said) ? said.replace(ADDRESS, addressOf) : said).replace(
    /(?<!\bin )\ball caps,? (\S+)/gi,
    (_, word: string) => word.toUpperCase(),
  );

function addressOf(all: string, user: string | undefined, host: string): string {
  const site = host.replace(/ dot /gi, '.').toLowerCase();
  // "Look at example dot com" names no mailbox.
  const isMailbox = user !== undefined && !EVERYDAY_WORDS.has(user.toLowerCase());
  return isMailbox ? `${user.toLowerCase()}@${site}` : all.slice(0, -host.length) + site;
}
