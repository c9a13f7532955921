import type { Command } from '../../frame-api.ts';
import type { Point } from '../../geometry.ts';
import { Refusal } from '../../refusal.ts';
import { ancestorsOf, elementAt, focusedElement } from '../dom/flat-tree.ts';
import { OPERABLE } from '../dom/selectors.ts';
import type { Page } from '../page.ts';

type Fire = (target: Element, event: Event) => boolean;

interface Mouse extends Point {
  type: 'mouseMoved' | 'mousePressed' | 'mouseReleased';
  button?: 'left' | 'right';
  buttons?: number;
  clickCount?: number;
}

interface Key {
  type: 'keyDown' | 'rawKeyDown' | 'keyUp';
  key: string;
  code?: string;
  text?: string;
  windowsVirtualKeyCode?: number;
  modifiers?: number;
}

const SPREADING = { bubbles: true, cancelable: true, composed: true };

/**
 * Plays the debugger's input commands as the page's own events, for a page that Chrome keeps the
 * debugger out of. `origin` is where this frame lies in the top one.
 */
export function imitate(page: Page, request: { commands: Command[]; origin: Point }): void {
  const fire: Fire = (target, event) => target.dispatchEvent(page.guard.admit(event));
  for (const [method, details] of request.commands) {
    if (method === 'Input.dispatchMouseEvent')
      point(details as unknown as Mouse, request.origin, fire);
    else if (method === 'Input.dispatchKeyEvent') strike(details as unknown as Key, fire);
    else document.execCommand('insertText', false, String(details.text));
  }
}

function point(
  { type, x, y, button, buttons, clickCount }: Mouse,
  origin: Point,
  fire: Fire,
): void {
  const at = { clientX: x - origin.x, clientY: y - origin.y };
  const hit = elementAt(at.clientX, at.clientY);
  if (!hit) throw new Refusal('It is out of view.');
  const init = {
    ...SPREADING,
    ...at,
    buttons,
    button: button === 'right' ? 2 : 0,
    detail: clickCount,
    view: window,
  };
  const both = (phase: string): boolean => {
    fire(
      hit,
      new PointerEvent(`pointer${phase}`, { ...init, pointerType: 'mouse', isPrimary: true }),
    );
    return fire(hit, new MouseEvent(`mouse${phase}`, init));
  };
  if (type === 'mouseMoved') return void ['over', 'move'].forEach(both);
  if (type === 'mousePressed') {
    const focusable = [hit, ...ancestorsOf(hit)].find((up) => up.matches(`${OPERABLE},[tabindex]`));
    if (both('down')) (focusable as HTMLElement | undefined)?.focus({ preventScroll: true });
    return;
  }
  both('up');
  fire(hit, new MouseEvent(button === 'right' ? 'contextmenu' : 'click', init));
  if (clickCount === 2) fire(hit, new MouseEvent('dblclick', init));
}

function strike(
  { type, key, code, text, windowsVirtualKeyCode, modifiers = 0 }: Key,
  fire: Fire,
): void {
  const target = (focusedElement() ?? document.body) as HTMLElement;
  const [altKey, ctrlKey, metaKey, shiftKey] = [1, 2, 4, 8].map((flag) => (modifiers & flag) > 0);
  const init = {
    ...SPREADING,
    key,
    code,
    keyCode: windowsVirtualKeyCode,
    altKey,
    ctrlKey,
    metaKey,
    shiftKey,
  };
  const isLeftToBrowser = fire(
    target,
    new KeyboardEvent(type === 'keyUp' ? 'keyup' : 'keydown', init),
  );
  if (type === 'keyUp' || !isLeftToBrowser) return;
  // The browser does nothing for a key that it did not receive itself.
  if (key === 'Tab') target.blur();
  else if (key === 'Backspace') document.execCommand('delete');
  else if (key === 'a' && (ctrlKey || metaKey)) document.execCommand('selectAll');
  else if (key === 'Enter' && target instanceof HTMLInputElement) enter(target);
  else if (key === 'Enter' && target.matches('a,button,summary')) target.click();
  else if (text) document.execCommand('insertText', false, text.replace('\r', '\n'));
}

function enter(field: HTMLInputElement): void {
  field.dispatchEvent(new Event('change', { bubbles: true }));
  field.form?.requestSubmit();
}
