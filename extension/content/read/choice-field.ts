import type { Box, Control } from '#vocabulary';
import { hasArea, overlaps } from '../../geometry.ts';
import { boxOf, isSpeck } from '../dom/box.ts';
import {
  ancestorsOf,
  childrenOf,
  descendantsOf,
  holds,
  isElement,
  referredBy,
} from '../dom/flat-tree.ts';
import { BUTTON } from '../dom/selectors.ts';
import { hasOwnText, hasWords, textOf, tidy } from '../dom/text.ts';
import type { Page } from '../page.ts';
import { invitesPress } from './clickable.ts';
import type { Sight, Survey } from './sight.ts';

const NOT_SHOWN = 'label,legend,svg,select';

const ARROW = /\s*[▼▾▲▴⌄∨]$/;

/** Reads a custom select from what its frame shows: a placeholder, one choice, or chips. */
export function readChoice(survey: Survey, field: Sight, labels: Element[]): void {
  const { page } = survey;
  const { control } = field;
  const [element, frame] = [field.node as Element, field.face as Element];
  const pieces = shownPieces(frame, labels, boxOf(frame));
  const placeholders = pieces.filter(
    (piece) => !chipOf(piece, field, pieces) && isPlaceholder(piece, element),
  );
  const choices = pieces.filter((piece) => !placeholders.includes(piece));
  const textIn = (piece: Element): string =>
    textOf(piece, (part) => isRemover(page, part)).replace(ARROW, '');

  const chips = choices.flatMap((piece) => chipRemover(survey, field, piece, pieces) ?? []);
  const typed = element instanceof HTMLInputElement ? control.value : undefined;
  const chosen = choices.map(textIn).filter((text) => text !== control.name && text !== typed);
  // A label that lies in the frame may be tied to nothing, and is what people read.
  const written = labels.length === 0 ? tidy(frame.querySelector('label')?.textContent ?? '') : '';
  if (written)
    Object.assign(control, {
      name: written,
      hints: [control.name, ...(control.hints ?? [])].filter(Boolean),
      unwritten: undefined,
    });
  // A select with no label is called by what it shows.
  const given = [...(control.hints ?? []), ...placeholders.map(textIn)];
  const hints = control.name
    ? given.filter((hint) => !chosen.includes(hint))
    : [...given, ...(chips.length > 0 ? [] : chosen)];

  survey.frames.set(frame, field);
  field.parts = chips;
  control.hints = hints.length > 0 ? [...new Set(hints)] : undefined;
  control.chosen =
    chosen.length === 0 && typed && !(control.expanded && control.editable) ? [typed] : chosen;
  control.value = typed || (control.editable && chips.length > 0 ? '' : chosen.join(', '));
  control.multiple ||= chips.length > 0 || undefined;
  control.multiline = undefined;
  if (control.value !== typed) control.selection = undefined;
}

/** The outermost elements in the frame that show words of their own. */
function shownPieces(element: Element, labels: Element[], frame: Box): Element[] {
  if (element.matches(NOT_SHOWN) || labels.includes(element)) return [];
  // Chips may be marked up as a list too, but the list of options hangs outside the frame.
  const { display, visibility, opacity, position, overflow } = getComputedStyle(element);
  const mayHang = element.role === 'listbox' || position === 'absolute';
  if (mayHang && hasArea(frame) && !overlaps(inset(boxOf(element)), frame)) return [];
  if (
    display === 'none' ||
    (element.checkVisibility() && (visibility !== 'visible' || opacity === '0'))
  ) {
    return [];
  }
  const isDrawn = element.checkVisibility() && display !== 'contents';
  if (isDrawn && overflow !== 'visible' && isSpeck(boxOf(element))) return [];
  if (hasOwnText(element)) {
    const clipped = isDrawn && isSpeck(boxOf(element));
    return !clipped && hasWords(textOf(element)) ? [element] : [];
  }
  return childrenOf(element)
    .filter(isElement)
    .flatMap((child) => shownPieces(child, labels, frame));
}

const inset = ([x, y, width, height]: Box): Box => [x, y + height / 3, width, height / 3];

function isPlaceholder(piece: Element, field: Element): boolean {
  if (referredBy(field, 'aria-describedby').includes(piece)) return true;
  if (piece.closest('[data-placeholder=""],[data-placeholder=true]')) return true;
  // Otherwise it is known by its faint grey, on a light page or a dark one.
  const [red = 0, green = 0, blue = 0, alpha = 1] = (
    getComputedStyle(piece).color.match(/[\d.]+/g) ?? []
  ).map(Number);
  const shade = (red + green + blue) / 3;
  const isGrey = Math.max(red, green, blue) - Math.min(red, green, blue) < 45;
  const faint = alpha < 0.5 || (isGrey && shade > 110 && shade < 200);
  return faint && !field.matches(':disabled,[aria-disabled=true]');
}

const isRemover = (page: Page, element: Element): boolean =>
  (element.localName === 'button' || !hasWords(textOf(element, (part) => isSpeck(boxOf(part))))) &&
  (element.matches(`${BUTTON},a,svg,i`) ||
    page.index.reacts(element) ||
    invitesPress(getComputedStyle(element).cursor));

/** A chip is a filled box with its own text and nothing else's. */
function chipOf(piece: Element, field: Sight, pieces: Element[]): Element | undefined {
  const chip = [piece, ...ancestorsOf(piece, 4)].find((up) => {
    const { backgroundColor, borderLeftWidth, borderRadius } = getComputedStyle(up);
    return (
      backgroundColor !== 'rgba(0, 0, 0, 0)' || borderLeftWidth !== '0px' || borderRadius !== '0px'
    );
  });
  const others = [field.face, field.node, ...pieces].filter((other) => other !== piece);
  const isFace = chip && boxOf(chip)[2] > field.control.box[2] - 8;
  return chip && !isFace && !holds(chip, field.face) && !others.some((other) => holds(chip, other))
    ? chip
    : undefined;
}

/** The button that takes one chip off. */
function chipRemover(
  { page, chips }: Survey,
  field: Sight,
  piece: Element,
  pieces: Element[],
): Sight | undefined {
  const chip = chipOf(piece, field, pieces);
  if (!chip) return undefined;
  const removers = (descendantsOf(chip, 20) ?? []).filter(
    (part) => isRemover(page, part) && !isSpeck(boxOf(part)) && !holds(part, piece),
  );
  const remover = removers.findLast(
    (part) => !removers.some((up) => up !== part && holds(up, part)),
  );
  if (!remover) return undefined;
  chips.add(chip);
  const name = `Remove ${textOf(piece, (part) => part === remover)}`;
  const { obstacle, disabled } = field.control;
  const control: Control = {
    id: '',
    role: 'button',
    name,
    box: boxOf(remover),
    obstacle,
    disabled,
  };
  return { node: remover, face: remover, control, children: [], opener: field.opener };
}
