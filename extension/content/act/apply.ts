import type { ActionOf } from '#vocabulary';
import { Refusal, stale } from '../../refusal.ts';
import type { Page } from '../page.ts';
import { isSettable, optionText } from '../read/value.ts';
import { scrollTo } from './aim.ts';
import { reachable } from './reachable.ts';
import { called, recheck } from './recheck.ts';

/** The actions that no input event can carry: the browser draws these pickers outside the page. */
export function apply(page: Page, action: ActionOf<'scroll' | 'choose' | 'set' | 'format'>): void {
  const { target } = action;
  const { node, control } = (action.kind === 'scroll' ? recheck : reachable)(page, target);
  const element = node as HTMLElement;
  switch (action.kind) {
    case 'scroll': {
      const pane = element === document.documentElement ? window : element;
      return pane.scrollTo({ left: action.x, top: action.y, behavior: 'instant' });
    }
    case 'format': {
      const command = action.style === 'bullets' ? 'insertUnorderedList' : 'insertOrderedList';
      if (!document.execCommand(command)) throw new Refusal(`${called(target)} has no lists.`);
      return;
    }
    case 'choose':
      choose(element, action);
      break;
    case 'set':
      set(element, action);
  }
  if (control.obstacle === 'offscreen') scrollTo(element);
  element.focus({ preventScroll: true });
  element.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  element.dispatchEvent(new Event('change', { bubbles: true }));
}

function choose(select: Element, { target, options }: ActionOf<'choose'>): void {
  if (!(select instanceof HTMLSelectElement)) {
    throw new Refusal(`${called(target)} must be opened to choose from it.`);
  }
  if (!select.multiple && options.length !== 1) {
    throw new Refusal(`${called(target)} takes exactly one choice.`);
  }
  const all = [...select.options];
  const wanted = options.map((text) => {
    const alike = all.filter((option) => optionText(option) === text);
    const option = alike.find((each) => each.selected || !each.matches(':disabled'));
    if (!option) throw stale(`${called(target)} does not offer “${text}”.`);
    return option;
  });
  for (const option of select.multiple ? all : wanted) option.selected = wanted.includes(option);
}

function set(input: Element, { target, value }: ActionOf<'set'>): void {
  if (!isSettable(input) || input.readOnly) throw new Refusal(`${called(target)} cannot be set.`);
  // A copy shows what the browser would make of the value, without the page seeing it.
  const trial = input.cloneNode() as HTMLInputElement;
  trial.value = value;
  const kept =
    input.type === 'range'
      ? Number(trial.value) === Number(value)
      : trial.value !== '' || value === '';
  if (!kept || trial.validity.rangeOverflow || trial.validity.rangeUnderflow) {
    throw new Refusal(`${called(target)} does not take ${value}.`);
  }
  // This world sees the browser's own setter, so a framework notices that the value has changed.
  input.value = value;
}
