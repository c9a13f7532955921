import type { Control, Role } from '#vocabulary';
import { ancestorsOf, focusedElement, referredBy } from '../dom/flat-tree.ts';
import { readRichText } from '../dom/rich-text.ts';
import { hasClassWord, textOf, tidy } from '../dom/text.ts';
import { isSecure } from '../dom/secure.ts';
import { isEditor, isTextInput } from './role.ts';

/** A longer text does not fit in a message. Its field is reported without a value. */
const LONGEST_VALUE = 250_000;
const MOST_STYLES = 5000;
const MOST_OPTIONS = 2000;
const STATED_LIMITS =
  /\b(?:up to|at most|no more than|max(?:imum)?(?: of)?:?|(?:between |from )?(?<min>\d+) (?:and|to)) (?<max>\d+)(?![\d,.]*\d| ?(?:char|digit|letter|word))/i;

const FORMATS: Record<string, Control['format']> = {
  number: 'number',
  email: 'email',
  url: 'url',
  tel: 'tel',
  search: 'search',
  date: 'date',
  time: 'time',
  'datetime-local': 'datetime',
  month: 'month',
};

export const isSettable = (element: Element): element is HTMLInputElement =>
  element instanceof HTMLInputElement &&
  /^(range|date.*|time|month|week|color)$/.test(element.type);

export const optionText = (option: HTMLOptionElement): string => tidy(option.label);

/** What a field holds, and what it takes. `face` is what is drawn for it. */
export function valueOf(element: Element, role: Role, face: Element): Partial<Control> {
  if (element instanceof HTMLSelectElement) return selectValue(element);
  if (element instanceof HTMLInputElement && element.type === 'range') {
    return {
      value: element.ariaValueText ?? element.value,
      range: rangeOf(element),
      settable: true,
    };
  }
  if (isTextInput(element)) return inputValue(element, role, face);
  if (role === 'slider' || role === 'spinbutton') {
    const value = element.ariaValueText ?? element.ariaValueNow ?? textOf(element);
    return { value, range: rangeOf(element), editable: isEditor(element) || undefined };
  }
  if (isEditor(element)) return editorValue(element);
  if (role !== 'textbox') return {};
  // With an edit context the text lives in a script, and the element only takes the keys.
  const { editContext } = element as { editContext?: unknown };
  return editContext ? { editable: true, multiline: true } : { value: textOf(element) };
}

function selectValue(select: HTMLSelectElement): Partial<Control> {
  const chosen = [...select.selectedOptions].map(optionText).filter(Boolean);
  const offered = [...select.options].filter((option) => !option.matches(':disabled,[hidden]'));
  return {
    options: offered.slice(0, MOST_OPTIONS).map(optionText),
    chosen,
    value: chosen.join(', '),
    multiple: select.multiple || undefined,
  };
}

function inputValue(
  input: HTMLInputElement | HTMLTextAreaElement,
  role: Role,
  face: Element,
): Partial<Control> {
  const multiline = input instanceof HTMLTextAreaElement;
  const settable = isSettable(input);
  const takes = {
    editable: (!input.readOnly && input.ariaReadOnly !== 'true' && !settable) || undefined,
    settable: (!input.readOnly && settable) || undefined,
    multiline: multiline || undefined,
    format: FORMATS[input.type] ?? (isSearchBox(input, role) ? 'search' : undefined),
  };
  if (isSecure(input)) return { ...takes, secure: true };
  if (multiline && face !== input && role !== 'combobox') {
    return {
      ...takes,
      terminal: /terminal|console|shell/i.test(input.ariaLabel ?? '') || undefined,
    };
  }
  const { value, selectionStart: start, selectionEnd: end } = input;
  if (value.length > LONGEST_VALUE) return takes;
  const hasCaret = input === focusedElement() && !input.readOnly && start !== null && end !== null;
  return {
    ...takes,
    value,
    selection: hasCaret ? [start, end] : undefined,
    range: role === 'spinbutton' || /^\d+$/.test(value) ? limitsOf(input, role) : undefined,
  };
}

function editorValue(editor: HTMLElement): Partial<Control> {
  const takes = { editable: true, multiline: true, format: 'rich' } as const;
  const { text, styles, selection } = readRichText(editor);
  if (text.length > LONGEST_VALUE) return takes;
  return {
    ...takes,
    value: text,
    styles: styles.length <= MOST_STYLES ? styles : undefined,
    selection: editor === focusedElement() ? selection() : undefined,
  };
}

/** A field may state its limits only in the words that describe it: "Up to 9". */
function limitsOf(input: Element, role: Role): Control['range'] {
  const declared = role === 'spinbutton' ? rangeOf(input) : undefined;
  if (declared?.max !== undefined) return declared;
  const note = referredBy(input, 'aria-describedby')
    .map((each) => textOf(each))
    .join(' ');
  const { min, max } = STATED_LIMITS.exec(note)?.groups ?? {};
  if (!max) return declared;
  return { ...declared, min: min ? Number(min) : declared?.min, max: Number(max) };
}

function rangeOf(element: Element): Control['range'] {
  const { value, min, max, step, type } = element as Partial<HTMLInputElement>;
  const number = (...sources: (string | null | undefined | false)[]): number | undefined =>
    sources.map((source) => (source ? Number(source) : Number.NaN)).find(Number.isFinite);
  const isSlider = type === 'range' || element.role === 'slider';
  return {
    now: number(value, element.ariaValueNow),
    min: number(min, element.ariaValueMin, isSlider && '0'),
    max: number(max, element.ariaValueMax, isSlider && '100'),
    step: number(step, type === 'range' && !step && '1'),
  };
}

const isSearchBox = (input: Element, role: Role): boolean =>
  input.role === 'searchbox' ||
  (role === 'textbox' &&
    [input, ...ancestorsOf(input, 6)].some(
      (up) =>
        (up.matches('search,[role=search]') ||
          hasClassWord(up, /(^|[-_])search(-?(box|bar))?$/i)) &&
        up.querySelectorAll('input:not([type=hidden],[type=submit])').length <= 1,
    ));
