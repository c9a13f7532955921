import type { Control, TextRange, TextUnit } from '#vocabulary';

const CHARACTER = /(?:\p{RI}{2}|.)(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gsu;
/** "Don't", "e-mail", "3.5" and an address are one word each. */
const WORD =
  /[\p{L}\p{N}_][\p{L}\p{N}\p{M}_]*(?:(?:['’.@-]|(?<=\d)[,:](?=\d))[\p{L}\p{N}\p{M}_]+)*/gu;
const LINE = /^.*$/gm;
const FILLED_LINE = /^.*\S.*$/gm;
const BLOCK = /^.*\S.*(?:\n.*\S.*)*$/gm;
const SENTENCE_END = /[.!?…]+["'”’)\]]*(?=\s|$)|(?<=\S)(?=[^\S\n]*$)/gm;
const ABBREVIATION =
  /(?:\b(?:[Mm]rs?|Ms|Dr|Prof|St|vs|approx|e\.g|i\.e)|(?<!\S)[A-HJ-Z]|^\s*\d+)\.$/m;

const rangesOf = (pattern: RegExp, text: string): TextRange[] =>
  Array.from(text.matchAll(pattern), ({ 0: found, index }) => [index, index + found.length]);

export const endsSentence = (text: string): boolean =>
  /[.!?]["'”’)\]]*$/.test(text) && !isAbbreviation(text, text.length) && !text.endsWith('...');

function isAbbreviation(text: string, end: number): boolean {
  const near = text.slice(Math.max(0, end - 12), end);
  const line = near.slice(near.lastIndexOf('\n') + 1);
  return ABBREVIATION.test(line);
}

/** A field's characters, words, sentences, lines or paragraphs, in order. Lines may be empty. */
export function unitsOf({ value = '', format }: Control, unit: TextUnit): TextRange[] {
  switch (unit) {
    case 'character':
      return rangesOf(CHARACTER, value);
    case 'word':
      return rangesOf(WORD, value);
    case 'sentence':
      return sentencesOf(value);
    case 'line':
      return rangesOf(LINE, value);
    case 'paragraph':
      // Plain text may part its paragraphs with empty lines, and then a line break is only that.
      return rangesOf(
        format !== 'rich' && /\S\s*\n\n\s*\S/.test(value) ? BLOCK : FILLED_LINE,
        value,
      );
  }
}

function sentencesOf(text: string): TextRange[] {
  const sentences: TextRange[] = [];
  let from = 0;
  for (const [, end] of rangesOf(SENTENCE_END, text)) {
    const start = end - text.slice(from, end).trimStart().length;
    const goesOn =
      text[end] === ' ' &&
      (isAbbreviation(text, end) ||
        /\b(etc|[ap]\.m|\.)\. \p{Ll}$/u.test(text.slice(Math.max(0, end - 5), end + 2)));
    if (start === end || goesOn) continue;
    sentences.push([start, end]);
    from = end;
  }
  return sentences;
}

/** A range less the white space at its ends. */
export function trimmed(text: string, [start, end]: TextRange): TextRange {
  const inner = text.slice(start, end);
  if (inner.trim() === '') return [start, end];
  return [end - inner.trimStart().length, start + inner.trimEnd().length];
}
