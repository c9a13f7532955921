import { signNamed } from '#contract';

/** For each letter from A: the NATO word, then what a recogniser makes of the letter's name. */
const LETTERS = [
  'alpha alfa ay',
  'bravo be bee',
  'charlie see sea',
  'delta dee',
  'echo',
  'foxtrot ef',
  'golf gee',
  'hotel aitch',
  'india eye',
  'juliet juliett juliette jay',
  'kilo kay',
  'lima el',
  'mike em',
  'november en',
  'oscar oh',
  'papa pea pee',
  'quebec cue queue',
  'romeo are',
  'sierra es',
  'tango tea tee',
  'uniform you',
  'victor vee',
  'whiskey whisky',
  'xray ex',
  'yankee why',
  'zulu zed zee',
];
const DIGITS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

const CHARACTERS = new Map([
  ...LETTERS.flatMap((names, index) =>
    names.split(' ').map((name) => [name, String.fromCharCode(97 + index)] as const),
  ),
  ...DIGITS.map((name, digit) => [name, String(digit)] as const),
  ...Object.entries({ space: ' ', dot: '.', point: '.', at: '@', plus: '+', hash: '#' }),
]);
const CAPITAL = /^(capital|cap|uppercase|upper|big)$/;
const CAPITALS = /^(caps|capitals)$/;
const PADDING = /^(small|lowercase|lower|case|letter)$/;
const LONGEST_NAME = 3;

/** The characters that the words spell. Nothing if one of them is no letter, digit or sign. */
export function spelt(said: string): string | undefined {
  const words = said.replace(/\bx[ -]ray\b/gi, 'xray').match(/[\p{L}\p{N}]+/gu) ?? [];
  const names = words.map((word) => word.toLowerCase());
  // A recogniser writes every letter as a capital, so capitals count only among small letters.
  const keepsCase = words.some((word) => /^\p{Ll}$/u.test(word));
  let [text, capital, allCapitals, times] = ['', false, false, 1];

  for (let at = 0; at < words.length; at++) {
    const [word, name] = [words[at]!, names[at]!];
    if (name === 'all' && CAPITALS.test(names[at + 1] ?? '')) [allCapitals, at] = [true, at + 1];
    else if (CAPITAL.test(name)) capital = true;
    else if (name === 'double' || name === 'triple') times = name === 'double' ? 2 : 3;
    else if (!PADDING.test(name)) {
      const sign = signAt(names, at);
      const isRun = word.length === 1 || word === word.toUpperCase();
      const piece =
        sign?.written ?? CHARACTERS.get(name) ?? (isRun ? (keepsCase ? word : name) : undefined);
      if (piece === undefined) return undefined;
      const cased = allCapitals ? piece.toUpperCase() : piece;
      text += (capital ? cased.replace(/^./u, (first) => first.toUpperCase()) : cased).repeat(
        times,
      );
      [capital, times, at] = [false, 1, at + (sign?.length ?? 1) - 1];
    }
  }
  return text || undefined;
}

function signAt(names: string[], at: number): { written: string; length: number } | undefined {
  for (let length = LONGEST_NAME; length > 0; length--) {
    const sign = signNamed(names.slice(at, at + length).join(' '));
    if (sign) return { written: sign.written, length };
  }
  return undefined;
}
