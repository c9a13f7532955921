import type { Passage } from '#contract';
import type { Draft } from './draft.ts';

/** Paragraphs are what blank lines divide. */
export function readText(text: string): Draft {
  const paragraphs: Passage[] = [];
  let open: Passage | undefined;
  for (const [index, line] of text.split('\n').entries()) {
    if (line.trim() === '') open = undefined;
    else if (open) open.text += `\n${line.trimEnd()}`;
    else paragraphs.push((open = { text: line.trimEnd(), line: index + 1 }));
  }
  return { paragraphs };
}
