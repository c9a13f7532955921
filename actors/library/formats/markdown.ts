import { marked } from 'marked';
import type { Draft } from './draft.ts';
import { readHtml } from './html.ts';

const FRONT_MATTER = /^---[ \t]*\n(?=[\w-]+:)[^]*?\n---[ \t]*\n/;

/** The text as it reads, without its marks. Spaces and line breaks stay as they were typed. */
export const readMarkdown = (markdown: string): Draft =>
  readHtml(marked.parse(markdown.replace(FRONT_MATTER, ''), { async: false }), (text) =>
    text.trim() ? text.replace(/[ \t]+\n/g, '\n') : ' ',
  );
