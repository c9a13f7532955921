import type { Control, TextRange, TextStyle } from '#vocabulary';
import { isElement, isText, rootOf } from './flat-tree.ts';
import { stylesOf } from './text-style.ts';

type Position = [node: Node, offset: number];

type Styles = NonNullable<Control['styles']>;

/** A stretch of the text that starts at a place in the DOM. Only those in a text node have length. */
interface Run {
  start: number;
  length: number;
  at: Position;
}

/** An editor's content as plain text, with a way between offsets and places in the DOM. */
export interface RichText {
  text: string;
  styles: Styles;
  /** Where two nodes meet, the start of a range belongs to the later one. */
  positionAt(offset: number, edge: 'start' | 'end'): Position;
  selection(): TextRange | undefined;
}

/** Kept on the element, where only this world sees it, until the element's content changes. */
const LAST_READ = Symbol('last read');
type Editor = Element & { [LAST_READ]?: { richText: RichText; watcher: MutationObserver } };

/** One action reads its editor several times, and a long document is dear to read. */
export function readRichText(editor: Editor): RichText {
  const forget = (): void => {
    editor[LAST_READ]?.watcher.disconnect();
    delete editor[LAST_READ];
  };
  if (editor[LAST_READ]?.watcher.takeRecords().length) forget();
  if (!editor[LAST_READ]) {
    const watcher = new MutationObserver(forget);
    watcher.observe(editor, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    editor[LAST_READ] = { richText: read(editor), watcher };
  }
  return editor[LAST_READ].richText;
}

function read(editor: Element): RichText {
  const { text, runs, styles } = flatten(editor);

  function offsetOf(node: Node, offset: number): number {
    const inside = runs.findLast(({ at }) => at[0] === node && isText(node) && at[1] <= offset);
    if (inside) return inside.start + Math.min(offset - inside.at[1], inside.length);
    const point = new Range();
    point.setStart(node, offset);
    const after = runs.find(({ at }) => point.comparePoint(...at) >= 0);
    const before = runs[(after ? runs.indexOf(after) : runs.length) - 1];
    // Past the last thing in a paragraph is still that paragraph.
    const block = isText(node) ? node.parentNode : node;
    if (after && (!before || block?.contains(after.at[0]))) return after.start;
    return before ? before.start + before.length : 0;
  }

  return {
    text,
    styles,
    positionAt(offset, edge) {
      const touching = runs.filter(
        ({ start, length }) => start <= offset && offset <= start + length,
      );
      const texts = touching.filter(({ at }) => isText(at[0]));
      const run = texts.at(edge === 'start' ? -1 : 0) ?? touching[0];
      return run ? [run.at[0], run.at[1] + offset - run.start] : [editor, 0];
    },
    selection() {
      const root = rootOf(editor);
      const selection = (root as Document).getSelection();
      if (!selection?.rangeCount || !editor.contains(selection.anchorNode)) return undefined;
      const { startContainer, startOffset, endContainer, endOffset } = selection.getRangeAt(0);
      return [offsetOf(startContainer, startOffset), offsetOf(endContainer, endOffset)];
    },
  };
}

function flatten(editor: Element): { text: string; runs: Run[]; styles: Styles } {
  const styles: Styles = [];
  const latest = new Map<TextStyle, TextRange>();
  let worn: TextStyle[] = [];
  const runs: Run[] = [];
  let text = '';
  /** Whether the line has begun, and whether it has ended: its break is written only if more comes. */
  let begun = false;
  let ended = false;

  function add(piece: string, at: Position): void {
    if (ended) text += '\n';
    runs.push({ start: text.length, length: piece.length, at });
    for (const style of worn) {
      const range = latest.get(style);
      if (range?.[1] === text.length) range[1] += piece.length;
      else {
        latest.set(style, [text.length, text.length + piece.length]);
        styles.push({ style, range: latest.get(style)! });
      }
    }
    text += piece;
    [begun, ended] = [true, false];
  }

  function addText(node: Text, keepsSpace: boolean): void {
    if (!keepsSpace && (ended || !begun) && !/[^ \t\n]/.test(node.data)) return;
    // Editors hold the caret with zero-width spaces; HTML draws a run of spaces as one.
    const pieces = keepsSpace
      ? /[^\ufeff\u200b]+|^[\ufeff\u200b]+$/g
      : /(?:[^ \t\n\ufeff\u200b]|(?<![ \t\n])[ \t\n])+/g;
    for (const { 0: piece, index } of node.data.matchAll(pieces)) {
      const shown = keepsSpace
        ? piece.replace(/[\ufeff\u200b]/g, '')
        : piece.replace(/[\t\n]/g, ' ');
      const indent = !keepsSpace && (ended || !begun) && shown.startsWith(' ') ? 1 : 0;
      add(shown.slice(indent).replaceAll('\u00a0', ' '), [node, index + indent]);
    }
  }

  function walk(element: Element, style: CSSStyleDeclaration): void {
    const keepsSpace = style.whiteSpaceCollapse !== 'collapse';
    const outer = worn;
    worn = stylesOf(element, style, outer);
    let index = 0;
    for (let child = element.firstChild; child; child = child.nextSibling, index++) {
      if (isText(child)) addText(child, keepsSpace);
      if (!isElement(child) || isOrnament(child)) continue;
      const own = getComputedStyle(child);
      const { display } = own;
      if (display === 'none') continue;
      const isBlock = !display.startsWith('inline') && display !== 'contents';
      if (isBlock) ended ||= begun;
      if (child.localName === 'br') add('', [element, index]);
      else walk(child, own);
      if (isBlock || child.localName === 'br') ended ||= begun;
    }
    worn = outer;
  }

  walk(editor, getComputedStyle(editor));
  return { text, runs, styles };
}

/** A placeholder or a handle that the editor draws among the text. */
const isOrnament = (element: Element): boolean =>
  element.getAttribute('contenteditable') === 'false' &&
  (element.ariaHidden === 'true' || getComputedStyle(element).pointerEvents === 'none');
