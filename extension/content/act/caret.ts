import type { Target, TextRange } from '#vocabulary';
import type { Placed, Placement } from '../../frame-api.ts';
import { Refusal, stale } from '../../refusal.ts';
import {
  ancestorsOf,
  descendantsOf,
  elementOf,
  focusedElement,
  holds,
  rootOf,
} from '../dom/flat-tree.ts';
import { readRichText } from '../dom/rich-text.ts';
import type { Page } from '../page.ts';
import { isEditor, isTextInput } from '../read/role.ts';
import type { Sight } from '../read/sight.ts';
import { scrollTo } from './aim.ts';
import { reachable } from './reachable.ts';
import { called } from './recheck.ts';

type Input = HTMLInputElement | HTMLTextAreaElement;

const nextTask = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));

export async function focus(
  page: Page,
  target: Target,
  sight = reachable(page, target),
): Promise<void> {
  const element = elementOf(sight.node);
  if (sight.control.obstacle === 'offscreen') scrollTo(elementOf(sight.face));
  if (window !== top) window.focus();
  const current = focusedElement();
  if (target.role === 'page' || (current && current !== document.body && holds(element, current)))
    return;

  // A row or an option may leave the focus to a part of it, or to its list.
  const candidates = [element, ...(descendantsOf(element, 30) ?? []), ...ancestorsOf(element, 4)];
  const taker = (candidates as HTMLElement[]).find((candidate) => {
    if (sight.control.editable && candidate !== element) return false;
    candidate.focus({ preventScroll: true });
    return candidate === focusedElement() && (candidate !== document.body || candidate === element);
  });
  if (!taker) throw new Refusal(`${called(target)} cannot take the focus.`);
  if (sight.control.value && isTextInput(taker) && taker.selectionEnd === 0) {
    taker.setSelectionRange(taker.value.length, taker.value.length);
  }
  // Fields and editors set up, and often move the caret, just after they get the focus.
  if (sight.control.editable) await nextTask();
}

export async function place(page: Page, { target, range, was }: Placement): Promise<Placed> {
  const sight: Sight = reachable(page, target);
  const { editable, value, multiline, secure } = sight.control;
  const element = sight.node as HTMLElement;
  if (!editable) throw new Refusal(`${called(target)} does not take typed text.`);
  const opaque = value === undefined && !secure;
  if (Array.isArray(range) && value === undefined) {
    throw new Refusal(`The text of ${called(target)} cannot be read.`);
  }
  await focus(page, target, sight);
  const hasFocus = (): boolean => focusedElement() === element;
  if (!hasFocus()) throw stale(`${called(target)} lost the focus.`);

  const rich = isEditor(element);
  const text = (): string => (rich ? readRichText(element).text : ((element as Input).value ?? ''));
  if (Array.isArray(range)) {
    const now = text();
    const changed =
      was !== undefined &&
      now.slice(...range) !== was.replaceAll('\u00a0', ' ') &&
      now.slice(...range) !== was;
    if (changed || range[1] > now.length || range[0] > range[1])
      throw stale('The text has changed.');
    if (rich && was) holdSpaceAfter(element, range);
    await (rich ? selectRich(element, range) : selectPlain(element as Input, range));
  } else if (range === 'all' && isTextInput(element) && !opaque) element.select();

  page.guard.typing(hasFocus);
  const selected = range === 'all' ? opaque || text() !== '' : String(selectionIn(element)) !== '';
  return {
    kind: rich ? 'rich' : multiline ? 'lines' : 'line',
    collapsed: Array.isArray(range) ? range[0] === range[1] : !selected,
    needsSelectAll: range === 'all' && (rich || opaque),
  };
}

const selectionIn = (element: Element): Selection => (rootOf(element) as Document).getSelection()!;

function selectPlain(input: Input, [start, end]: TextRange): void {
  if (input.selectionStart !== null) return input.setSelectionRange(start, end);
  // E-mail and number fields have no selection offsets, but their caret can be walked.
  input.select();
  const selection = getSelection()!;
  selection.modify('move', 'backward', 'lineboundary');
  for (let at = 0; at < end; at++) {
    selection.modify(at < start ? 'move' : 'extend', 'forward', 'character');
  }
}

async function selectRich(editor: HTMLElement, [start, end]: TextRange): Promise<void> {
  const { positionAt } = readRichText(editor);
  const to = positionAt(end, 'end');
  const from = start === end ? to : positionAt(start, 'start');
  selectionIn(editor).setBaseAndExtent(...from, ...to);
  elementOf(to[0]).scrollIntoView({ block: 'nearest', behavior: 'instant' });
  // Editors copy the selection into their own model when they hear that it changed.
  document.dispatchEvent(new Event('selectionchange'));
  await nextTask();
}

/** Chrome drops a space that a replacement leaves alone in its node, as before a bold word. */
function holdSpaceAfter(editor: HTMLElement, [, end]: TextRange): void {
  if (getComputedStyle(editor).whiteSpaceCollapse !== 'collapse') return;
  const [node, offset] = readRichText(editor).positionAt(end, 'end');
  if (node instanceof Text && node.data.slice(offset) === ' ')
    node.replaceData(offset, 1, '\u00a0');
}

export function paste(text: string): void {
  // Some editors fold the blank lines of one paste into a single break.
  for (const piece of text.split(/(?<=\n)(?=\n)/)) {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', piece);
    const options = { clipboardData, bubbles: true, cancelable: true, composed: true };
    const ignored = focusedElement()?.dispatchEvent(new ClipboardEvent('paste', options));
    if (ignored) document.execCommand('insertText', false, piece);
  }
}
