import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';
import type { Passage } from '#contract';
import type { Draft } from './draft.ts';

const UNSEEN = /^(title|script|style|template|noscript|svg|nav|select|iframe|object)$/;
const HEADING = /^h[1-6]$/;
const BLOCK =
  /^(p|div|li|d[ltd]|[uo]l|tr|table|caption|pre|blockquote|section|article|main|aside|header|footer|figure|figcaption|details|summary|address|form|hr)$/;

const squeeze = (text: string): string => text.replace(/\s+/g, ' ');

/** The parser adds no elements of its own, and HTML may leave these out. */
const parse = (html: string): Document =>
  parseHTML(/<body[\s>]/i.test(html) ? html : `<html><body>${html}</body></html>`).document;

/** Everything that a reader of the page would see. `spacing` is applied to text outside `pre`. */
export function readHtml(html: string, spacing = squeeze): Draft {
  const document = parse(html);
  const title = document.querySelector('title:not(svg title)') ?? document.querySelector('h1');
  return {
    title: squeeze(title?.textContent ?? '').trim(),
    paragraphs: paragraphsOf(document, spacing),
  };
}

/** A web page's article, without the menus, notices and links around it. */
export function readArticle(html: string): Draft {
  const article = new Readability(parse(html), { serializer: (node) => node }).parse();
  return {
    title: article?.title ?? undefined,
    paragraphs: article?.content ? paragraphsOf(article.content, squeeze) : [],
  };
}

function paragraphsOf(root: Node, spacing: (text: string) => string): Passage[] {
  const paragraphs: Passage[] = [];
  let heading: string | undefined;
  let headsNothing = false;
  let pieces: string[] = [];

  function take(): string {
    const text = pieces.join('').trim();
    pieces = [];
    return text;
  }

  function keep(text: string): void {
    if (!text) return;
    paragraphs.push({ text, heading });
    headsNothing = false;
  }

  /** A heading with no text of its own beneath it is all that its section says. */
  function endSection(): void {
    keep(take());
    if (heading && headsNothing) keep(heading);
  }

  function write(text: string, verbatim: boolean): void {
    const spaced = verbatim ? text : spacing(text);
    const piece = !verbatim && /[ \n]$/.test(pieces.at(-1) ?? '') ? spaced.trimStart() : spaced;
    if (piece) pieces.push(piece);
  }

  function visit(node: Node, verbatim: boolean): void {
    if (node.nodeType === node.TEXT_NODE) return write(node.textContent ?? '', verbatim);
    const tag = node.nodeName.toLowerCase();
    if (UNSEEN.test(tag) || isHidden(node)) return;
    // The cells of a row are read together, whatever they hold.
    const isBlock = BLOCK.test(tag) && !node.parentElement?.matches('td, th');
    if (HEADING.test(tag)) endSection();
    else if (isBlock) keep(take());
    else if (BLOCK.test(tag)) write(' ', false);
    else if (tag === 'br') pieces.push('\n');
    else if (/^t[dh]$/.test(tag) && (node as Element).previousElementSibling) write(' | ', false);
    for (const child of node.childNodes) visit(child, verbatim || tag === 'pre');
    if (isBlock) keep(take());
    if (!HEADING.test(tag)) return;
    heading = squeeze(take()).slice(0, 200) || undefined;
    headsNothing = true;
  }

  visit(root, false);
  endSection();
  return paragraphs;
}

function isHidden(node: Node): boolean {
  if (node.nodeType !== node.ELEMENT_NODE) return false;
  const element = node as Element;
  return (
    element.hasAttribute('hidden') || /display:\s*none/.test(element.getAttribute('style') ?? '')
  );
}
