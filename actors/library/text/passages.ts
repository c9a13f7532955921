import type { Passage } from '#contract';
import { sentencesOf } from './sentences.ts';

/** A list item or a line of a form says too little to be found by itself. */
const SHORTEST = 150;
const LONGEST = 1500;

export const linesIn = (text: string): number => text.split('\n').length - 1;

/** Cuts long paragraphs between sentences, and joins short ones. No character changes. */
export function passagesOf(paragraphs: Passage[]): Passage[] {
  const passages: Passage[] = [];
  for (const next of paragraphs.flatMap(cut)) {
    const last = passages.at(-1);
    const gap = last && gapBetween(last, next);
    if (last && gap) last.text += gap + next.text;
    else passages.push(next);
  }
  return passages;
}

/** What joins two paragraphs, if they belong together. Line numbers stay true across it. */
function gapBetween(last: Passage, next: Passage): string | undefined {
  const wantsMore = last.text.length < SHORTEST || /[?:]$/.test(last.text);
  const samePlace = last.heading === next.heading && last.page === next.page;
  if (!wantsMore || !samePlace || last.text.length > LONGEST) return undefined;
  const lines = last.line && next.line ? next.line - last.line - linesIn(last.text) : 2;
  return lines < 10 ? '\n'.repeat(lines) : undefined;
}

function cut({ text, line, ...place }: Passage): Passage[] {
  const spans: { start: number; end: number }[] = [];
  for (const sentence of sentencesOf(text)) {
    const last = spans.at(-1);
    if (last && sentence.end - last.start <= LONGEST) last.end = sentence.end;
    else spans.push(sentence);
  }
  let counted = 0;
  return spans.map(({ start, end }) => {
    line &&= line + linesIn(text.slice(counted, start));
    counted = start;
    return { ...place, line, text: text.slice(start, end) };
  });
}
