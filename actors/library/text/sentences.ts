/** A stretch of a text. */
export interface Span {
  start: number;
  end: number;
}

/** Text with no full stops is cut at a space, so that a quotation stays short. */
export const LONGEST_SENTENCE = 700;

const SEGMENTER = new Intl.Segmenter('en', { granularity: 'sentence' });

/** A line that was wrapped to fit: it is long, or the next goes on in lower case. */
const WRAP = /(?<=[^\n]{50})\n(?![ \t]*(\n|[-*•] |\d+[.)] ))|(?<!\n[ \t]*)\n(?=[ \t]*\p{Ll})/gu;

/** Unicode's rules end a sentence at any full stop before a capital. */
const ABBREVIATION =
  /(?<![\p{L}\p{N}°])(\p{Lu}|Mrs?|Ms|Dr|Prof|Rev|Gen|Col|Lt|Capt|Gov|Sen|St|Mt|Jr|Fig|Vol|vs?|ca?|cf|e\.g|i\.e)\.[ \u00a0]$|^\s*\d+\. $/u;

/** Where each sentence is. Together they hold every character that is not white space. */
export function sentencesOf(text: string): Span[] {
  const unwrapped = text.replace(WRAP, ' ');
  const spans: Span[] = [];
  for (let start = 0; start < text.length;) {
    const sentence = firstSentence(unwrapped.slice(start, start + LONGEST_SENTENCE));
    const words = sentence.trim();
    const from = start + sentence.indexOf(words);
    if (words) spans.push({ start: from, end: from + words.length });
    start += sentence.length;
  }
  return spans;
}

function firstSentence(window: string): string {
  let sentence = '';
  for (const { segment } of SEGMENTER.segment(window)) {
    sentence += segment;
    if (!ABBREVIATION.test(sentence)) break;
  }
  if (sentence.length < LONGEST_SENTENCE) return sentence;
  return sentence.slice(0, sentence.lastIndexOf(' ') + 1) || sentence.replace(/\p{Cs}$/u, '');
}
