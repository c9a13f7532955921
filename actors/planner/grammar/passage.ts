import { wordsOf } from '#contract';
import type { Passage, Span, TextUnit } from '#vocabulary';
import { isOrdinal, numberIn } from '../parsing/numbers.ts';

const UNIT = '(?<unit>character|letter|char|word|sentence|line|paragraph|bullet(?: point)?)s?';
const TEXT =
  '(?:text|document|note|message|email|draft|body|field|box|editor|file|code|content|contents|thing)';
const BACK = 'previous|preceding|prior';
const ON = 'next|following';

const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`, 'i');

const THAT = whole(
  'that|it|this|them|those|these|(the|my) (selection|selected \\w+)|selection|what i (just )?(said|typed|wrote|dictated)',
);
/** "Delete the message" is no order to empty it, so of the nouns only "text" may stand alone. */
const ALL = whole(
  `all|everything|it all|all of (it|this|that)|(the |this )?text|(all (of )?(the |this |my )?|(the |this )?(whole|entire) )${TEXT}`,
);
const COUNTED = whole(
  `(?:the )?(?:(?:whole|entire) )?(?:(?<which>last|final|first|this|that|these|current|${BACK}|${ON}) )?(?:(?:whole|entire) )?(?:(?<count>.+) )?${UNIT}(?: (?<side>back|backwards?|forwards?|ahead))?`,
);
const NUMBERED = whole(`${UNIT} (?:number )?(?<first>.+?)(?: (?:to|through|and) (?<last>.+))?`);
const REST = whole(
  `(?:the rest|(?:everything |from here )?(?:up |back )?(?:to|until) (?:the )?(?<edge>end|start|beginning))(?: of (?:the |this )?(?:${UNIT}|${TEXT}))?`,
);
const HOLDER = whole(
  `(?:the )?${UNIT} (?:with|containing|about|mentioning|(?:(?:that|which) )?(?:says|contains|has|mentions|(?:start|begin|end)(?:s|n?ing)(?: with)?)) (?:the words? )?(?<words>.+?)(?: in it)?`,
);
const STRETCH = whole(
  '(?:(?:everything )?from (?<from>.+?) (?:up )?(?:to|through|until)|(?<from>.+?) (?:through(?: to)?|thru|to)) (?<to>.+)',
);
const BEYOND = whole(
  '(?:everything|all|the (?:text|rest)) (?<side>after|before) (?:the words? )?(?<words>.+)',
);
const NAMED_UNIT = whole(`the (?:${UNIT} (?<words>.+)|(?<words>.+) ${UNIT})`);
const BESIDE = whole('(?:the )?(?<words>.+?) (?<side>after|before) (?:the words? )?(?<beside>.+)');
const MENTION = whole('(?:the )?(?:words?|phrase|text|name|number) (?<words>.+)');
const CHOSEN = whole(
  '(?:the )?(?<which>every|each|all|both|\\w+) (?:(?:the )?(?:(?:occurrence|instance|mention|use)s? )?of |the )?(?:the )?(?:words? )?(?<words>.+)',
);
const EVERYWHERE = whole('(?<words>.+) (?:everywhere|throughout)');
const QUOTATION = /^["“‘'](.+)["”’']$/;

const unitOf = (name: string): TextUnit => {
  const unit = name.toLowerCase();
  if (/^(char|letter)/.test(unit)) return 'character';
  return unit.startsWith('bullet') ? 'line' : (unit as TextUnit);
};

const bare = (words: string): string => words.replace(QUOTATION, '$1');

const UNSAID: Span = { kind: 'that', unsaid: true };

/** The text that some words point at, within the place that `where` names. */
export function passageOf(words: string, where = ''): Passage {
  const counted = words === '' ? UNSAID : structureIn(words);
  const spans = counted ? [counted] : phrasesIn(words);
  if (where === '') return { spans };
  const within = structureIn(where);
  if (within) return { spans, within };
  // "The first letter of budget".
  if (counted?.kind === 'units' && counted.unit === 'character')
    return {
      spans,
      within: { kind: 'phrase', words: MENTION.exec(where)?.groups?.words ?? where },
    };
  return { spans, field: where };
}

/** Whether the words say outright that they are about text. */
export const isTextual = (words: string): boolean =>
  MENTION.test(words) || /\b(character|letter|word|sentence|paragraph|selection)s?\b/i.test(words);

/** A span that is told by the shape of the text, and not by what it says. */
export function structureIn(said: string): Span | undefined {
  const words = wordsOf(said).join(' ');
  if (THAT.test(words)) return { kind: 'that' };
  if (ALL.test(words)) return { kind: 'all' };
  const rest = REST.exec(words)?.groups;
  if (rest) {
    const edge = (rest.edge ?? 'end') === 'end' ? 'end' : 'start';
    return { kind: 'rest', unit: rest.unit ? unitOf(rest.unit) : undefined, edge };
  }
  const beyond = BEYOND.exec(said)?.groups;
  if (beyond?.words) {
    const edge = /after/i.test(beyond.side ?? '') ? 'end' : 'start';
    return { kind: 'rest', edge, words: bare(beyond.words) };
  }
  const { unit, words: held } = HOLDER.exec(said)?.groups ?? {};
  if (unit && held) return { kind: 'holder', unit: unitOf(unit), words: bare(held) };
  return countedIn(words) ?? numberedIn(words);
}

/** "The last three words", "this sentence", "the second to last line". */
function countedIn(words: string): Span | undefined {
  const { unit: name, which = '', count: amount = '', side } = COUNTED.exec(words)?.groups ?? {};
  // "The word" goes on to name one, even if that is "now" or "please".
  if (!name || /^the words?$/.test(words)) return undefined;
  const unit = unitOf(name);
  const place = placeIn(amount);
  if (place && !which) return { kind: 'units', unit, which: place, count: 1 };
  const count = amount === '' || amount === 'a' ? 1 : numberIn(amount);
  if (!count || count < 1 || !Number.isInteger(count) || place) return undefined;

  const units = { kind: 'units', unit, count } as const;
  if (which === 'first') return { ...units, which: 1 };
  if (which === 'final') return { ...units, which: -count };
  if (which === 'last') return { ...units, which };
  if (whole(ON).test(which) || /^(forward|ahead)/.test(side ?? ''))
    return { ...units, which: 'next' };
  const looksBack = whole(BACK).test(which) || amount !== '' || side !== undefined;
  return { ...units, which: looksBack ? 'previous' : 'this' };
}

/** "Line three", "lines two to four". */
function numberedIn(words: string): Span | undefined {
  const { unit, first = '', last = first } = NUMBERED.exec(words)?.groups ?? {};
  // "The word ten" is written somewhere.
  if (!unit || !/^(line|paragraph|sentence)$/.test(unit)) return undefined;
  const [from = 0, to = 0] = [first, last].map(numberIn);
  const isRange = Number.isInteger(from) && Number.isInteger(to) && from > 0 && to >= from;
  if (!isRange || (words.includes(' and ') && to > from + 1)) return undefined;
  return { kind: 'units', unit: unitOf(unit), which: from, count: to - from + 1 };
}

/** "Third" is 3, "last" is -1 and "second to last" is -2. */
function placeIn(words: string): number | undefined {
  if (words === 'last' || words === 'final') return -1;
  if (words === 'penultimate' || words === 'next to last') return -2;
  const [ordinal = '', fromEnd] = words.split(/ (?:to |from )?(last)$/);
  const place = isOrdinal(ordinal) ? numberIn(ordinal) : undefined;
  return place && place >= 1 ? place * (fromEnd ? -1 : 1) : undefined;
}

/** The words as they stand, then each way in which some of them could be about the others. */
function phrasesIn(said: string): Span[] {
  const phrase = (words: string | undefined, which?: Which): Span[] =>
    words ? [{ kind: 'phrase', words: bare(words), which }] : [];
  const chosen = CHOSEN.exec(said)?.groups;
  const which = whichIn(chosen?.which?.toLowerCase() ?? '');
  const { from, to } = STRETCH.exec(said)?.groups ?? {};
  const { unit, words: held } = NAMED_UNIT.exec(said)?.groups ?? {};
  const mentioned = phrase(MENTION.exec(said)?.groups?.words);
  return [
    ...(/^the words? /i.test(said) ? mentioned : []),
    ...phrase(said),
    ...mentioned,
    ...phrase(/^the (.+)/i.exec(said)?.[1]),
    ...(which ? phrase(chosen?.words, which) : []),
    ...phrase(EVERYWHERE.exec(said)?.groups?.words, 'every'),
    ...besideIn(said),
    ...(unit && held ? [{ kind: 'holder', unit: unitOf(unit), words: bare(held) } as const] : []),
    ...(from && to ? [{ kind: 'stretch', from: bare(from), to: bare(to) } as const] : []),
  ];
}

/** "The comma after budget". */
function besideIn(said: string): Span[] {
  const { words, side = '', beside } = BESIDE.exec(said)?.groups ?? {};
  const which = /after/i.test(side) ? 'next' : 'previous';
  return words && beside
    ? [{ kind: 'phrase', words: bare(words), which, beside: bare(beside) }]
    : [];
}

type Which = Extract<Span, { kind: 'phrase' }>['which'];

function whichIn(word: string): Which {
  if (/^(every|each|all|both)$/.test(word)) return 'every';
  if (whole(ON).test(word)) return 'next';
  return whole(BACK).test(word) ? 'previous' : placeIn(word);
}
