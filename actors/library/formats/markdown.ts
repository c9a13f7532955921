import { marked } from 'marked';
import type { Draft } from './draft.ts';
import { readHtml } from './html.ts';

const FRONT_MATTER = /^---[ \t]*\n(?=[\w-]+:)[^]*?\n---[ \t]*\n/;
/** A Mac types a no-break space while Option is still held for the mark before it. */
const UNBROKEN_MARK = /^( *(?:#+|[-*+>]|\d+\.))\u00a0/gm;

/** The text as it reads, without its marks. Spaces and line breaks stay as they were typed. */
export const readMarkdown = (markdown: string): Draft =>
  readHtml(
    marked.parse(markdown.replace(FRONT_MATTER, '').replace(UNBROKEN_MARK, '$1 '), {
      async: false,
    }),
    (text) => (text.trim() ? text.replace(/(?<![ \t])[ \t]+\n/g, '\n') : ' '),
  );
