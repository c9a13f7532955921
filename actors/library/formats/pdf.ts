import { extractTextItems, getDocumentProxy, type StructuredTextItem } from 'unpdf';
import type { Passage } from '#contract';
import { type Draft, Unreadable } from './draft.ts';

interface Line {
  text: string;
  y: number;
  size: number;
}

export async function readPdf(bytes: Uint8Array): Promise<Draft> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(
    (error: Error) => {
      if (error.name !== 'PasswordException') throw error;
      throw new Unreadable('It is encrypted: save a copy without the password.');
    },
  );
  try {
    const pages = withoutMargins((await extractTextItems(pdf)).items.map(linesOf));
    const blank = pages.filter((lines) => lines.length === 0).length;
    if (blank === pages.length) {
      throw new Unreadable('It is scanned: its pages have no text. Run it through OCR first.');
    }
    const note = `${blank} of its ${pages.length} pages had no text, and may be scanned.`;
    return { paragraphs: paragraphsOf(pages), note: blank > 0 ? note : undefined };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function linesOf(items: StructuredTextItem[]): Line[] {
  const lines: Line[] = [];
  let open: Line | undefined;
  for (const { str, y, fontSize, hasEOL } of items) {
    if (open) open.text += str;
    else if (str.trim()) lines.push((open = { text: str, y, size: fontSize }));
    if (hasEOL) open = undefined;
  }
  return lines.map((line) => ({ ...line, text: line.text.trim() }));
}

/** Page numbers and running titles would land in the middle of sentences. */
function withoutMargins(pages: Line[][]): Line[][] {
  const keyOf = ({ text, y }: Line): string => `${Math.round(y)} ${text.replace(/\d+/g, '0')}`;
  const edges = pages.flatMap((lines) => {
    const downwards = lines.toSorted((a, b) => b.y - a.y);
    const outermost = lines.length > 2 ? [downwards[0]!, downwards.at(-1)!] : [];
    return outermost.filter(({ text }) => !/\p{Ll}.*[.?!]$/u.test(text));
  });
  const repeated = [...Map.groupBy(edges, keyOf).values()].filter(
    ({ length }) => length > Math.max(1, pages.length / 3),
  );
  // The first of each stays: it may be the only place that names the document.
  const margins = new Set(
    repeated.flatMap((lines) => lines.slice(/\p{L}{5}/u.test(lines[0]!.text) ? 1 : 0)),
  );
  return pages.map((lines) => lines.filter((line) => !margins.has(line)));
}

/** A PDF has only lines. A paragraph ends at a wider gap, or where the size of the type changes. */
function paragraphsOf(pages: Line[][]): Passage[] {
  const paragraphs: Passage[] = [];
  for (const [index, lines] of pages.entries()) {
    const leading = leadingOf(lines);
    for (const [at, line] of lines.entries()) {
      const above = lines[at - 1];
      const open = paragraphs.at(-1);
      const drop = above ? (above.y - line.y) / line.size : -1;
      const isNear = drop >= 0 && drop < leading * 1.15 && Math.abs(above!.size - line.size) < 1;
      const runsOn = open && /^\p{Ll}/u.test(line.text) && !/[.?!]/.test(open.text.slice(-1));
      if (!open || !(isNear || runsOn)) paragraphs.push({ text: line.text, page: index + 1 });
      else open.text += /\p{L}-$/u.test(open.text.slice(-2)) ? line.text : ` ${line.text}`;
    }
  }
  return paragraphs;
}

/** The usual distance between lines of one paragraph, in sizes of their type. */
function leadingOf(lines: Line[]): number {
  const drops = lines.slice(1).map(({ y, size }, at) => (lines[at]!.y - y) / size);
  const sorted = drops.filter((drop) => drop > 0.8).sort((a, b) => a - b);
  return Math.min(sorted[Math.floor(sorted.length / 4)] ?? Infinity, 2.4);
}
