import type { Format, Read, Unread } from '#contract';
import { passagesOf } from '../text/passages.ts';
import { decode } from './decode.ts';
import { type Draft, Unreadable } from './draft.ts';
import { readText } from './text.ts';

/** Half as much again as War and Peace. */
const MOST_CHARACTERS = 5e6;
const LONGEST_TITLE = 200;

const READERS: Record<Format, (unread: Unread) => Promise<Draft>> = {
  text: async (unread) => readText(decode(unread)),
  markdown: async (unread) => (await import('./markdown.ts')).readMarkdown(decode(unread)),
  html: async (unread) => (await import('./html.ts')).readHtml(decode(unread)),
  article: async (unread) => (await import('./html.ts')).readArticle(decode(unread)),
  pdf: async ({ bytes }) => (await import('./pdf.ts')).readPdf(bytes),
  docx: async ({ bytes }) => (await import('./docx.ts')).readDocx(bytes),
};

export const read: Read = async (unread) => {
  if (unread.bytes.length === 0) throw new Unreadable('It is empty.');
  const { title, paragraphs, note } = await READERS[unread.format](unread).catch((cause) => {
    if (cause instanceof Unreadable) throw cause;
    throw new Unreadable(`It is broken, or is not ${unread.format.toUpperCase()}.`, { cause });
  });
  if (paragraphs.reduce((sum, { text }) => sum + text.length, 0) > MOST_CHARACTERS) {
    throw new Unreadable(
      `It is too large: it has over ${MOST_CHARACTERS / 1e6} million characters.`,
    );
  }
  const passages = passagesOf(paragraphs);
  if (passages.length === 0) throw new Unreadable('It has no text.');
  return { title: (title || unread.name).slice(0, LONGEST_TITLE), passages, note };
};
