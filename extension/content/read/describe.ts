import type { Control, Role } from '#vocabulary';
import { hasArea, overlaps, union } from '../../geometry.ts';
import { boxOf, hangs, isSpeck } from '../dom/box.ts';

import { BUTTON } from '../dom/selectors.ts';
import { hasWords, textOf, tidy } from '../dom/text.ts';
import { readChoice } from './choice-field.ts';
import type { Kind } from './classify.ts';
import { recordText } from './container.ts';
import { frameOf } from './face.ts';
import { hintsOf } from './hints.ts';
import { nameOf, type Naming } from './name.ts';
import { readStar } from './rating.ts';
import { CONTAINERS, FIELDS, PASSIVE, TOGGLES } from './role.ts';
import { scrollOf } from './scroll.ts';
import type { Setting, Sight, Spot, Survey } from './sight.ts';
import { stateOf } from './state.ts';
import { valueOf } from './value.ts';

type Subject = Spot & Kind & { face: Element; setting: Setting };

/** Makes the control for an element, or gives back its children if it adds nothing to them. */
export function describe(survey: Survey, subject: Subject, children: Sight[]): Sight[] {
  const { page } = survey;
  const { element, role, setting } = subject;
  if (isEmptyWrapper(subject, children)) {
    if (subject.floats && children[0]) children[0].floats = true;
    return children;
  }

  const isDrawnSelect = role === 'combobox' && element.localName !== 'select';
  const face = isDrawnSelect ? frameOf(page, subject, subject.face !== element) : subject.face;
  const box = boxFor(subject, face, children);
  if (!hasArea(box) && !setting.veil) return children;

  const naming = namingOf(survey, subject, face);
  const control: Control = {
    id: '',
    role: roleByContent(subject, children),
    name: naming.name,
    hints: hintsOf(element, role, naming),
    unwritten: isUnwritten(role, naming) || undefined,
    box,
    obstacle: setting.veil?.obstacle ?? (overlaps(box, setting.clip) ? undefined : 'offscreen'),
    scroll: subject.scrolls ? scrollOf(element) : undefined,
    ...stateOf(subject, role),
    ...(FIELDS.has(role) && valueOf(element, role, face)),
  };
  readStar(element, control);
  if (control.format === 'search' && !control.name) control.hints ??= ['search'];
  control.disabled ||= setting.disabled || undefined;
  const opener = setting.veil?.obstacle === 'closed' ? setting.veil.opener : undefined;
  const own = children.flatMap((child) => (isPartOf(control, child) ? child.children : child));
  // The label may point at the input that the control wraps.
  if (TOGGLES.has(role))
    control.name ||= children.find((child) => isPartOf(control, child))?.control.name ?? '';
  const sight: Sight = {
    node: element,
    face,
    control,
    children: own,
    opener,
    floats: subject.floats,
  };

  if (FIELDS.has(role) || TOGGLES.has(role) || element.localName === 'input') {
    for (const part of [...naming.labels, ...trimmingsOf(element, role, face)]) {
      survey.absorbed.add(part);
    }
  }
  if (isDrawnSelect) readChoice(survey, sight, naming.labels);
  return [sight];
}

const isUnwritten = (role: Role, { name, labels, overridden }: Naming): boolean =>
  (FIELDS.has(role) || TOGGLES.has(role)) &&
  name !== '' &&
  !overridden &&
  !labels.some((label) => !isSpeck(boxOf(label)));

/** Where the box, tick, thumb or arrow of a field is drawn. */
function trimmingsOf(element: Element, role: Role, face: Element): Element[] {
  if (face !== element || role === 'combobox') return [face];
  const parent = element.parentElement;
  const isWrapper = parent && parent.childElementCount < 5 && !parent.matches('td,li');
  const isDrawnOver = role === 'slider' || (element.localName === 'input' && role !== 'textbox');
  return isDrawnOver && isWrapper && parent.textContent.trim() === '' ? [parent] : [];
}

function isEmptyWrapper({ element, role, scrolls, title }: Subject, children: Sight[]): boolean {
  if (!CONTAINERS.has(role) || scrolls || element.matches('iframe,frame,select')) return false;
  const [only] = children;
  if (!only) return role !== 'dialog' && role !== 'listbox';
  if (children.length > 1 || role === 'dialog') return false;
  const { role: inner } = only.control;
  // An item of a navigation list is its link, and a heading alone heads nothing.
  if (role === 'row') return !element.matches('tr,[role=row]') && !PASSIVE.has(inner);
  const wrapsLayer = /listbox|menu|dialog/.test(inner) && !element.matches('[role=group]');
  return role === 'group' && (only.node === title || wrapsLayer);
}

function roleByContent(subject: Subject, children: Sight[]): Role {
  if (looksLikeMenu(subject, children)) return 'menu';
  const isChoice = children.length > 1 && children.every(({ control }) => control.role === 'radio');
  return subject.role === 'list' && isChoice ? 'group' : subject.role;
}

/** A pop-up with a shadow that is only a column of things to press. */
function looksLikeMenu({ element, role, style }: Subject, children: Sight[]): boolean {
  if (element.role || (role !== 'group' && role !== 'list') || style.boxShadow === 'none')
    return false;
  if (!hangs(element)) return false;
  const items = children.flatMap((child) =>
    child.control.role === 'list' ? child.children : child,
  );
  return (
    items.length > 1 &&
    items.every(
      ({ control }, at) =>
        /button|link|clickable/.test(control.role) &&
        control.box[1] > (items[at - 1]?.control.box[1] ?? -Infinity),
    )
  );
}

function boxFor({ element, box }: Subject, face: Element, children: Sight[]): Control['box'] {
  if (face !== element) return boxOf(face);
  if (hasArea(box)) return box;
  // It has no box of its own, or all its content floats.
  const boxes = children.map(({ control }) => control.box).filter(hasArea);
  const drawn = boxes.length > 0 ? boxes : [...element.children].map(boxOf).filter(hasArea);
  return drawn.length > 0 ? drawn.reduce(union) : box;
}

function namingOf({ page }: Survey, { element, role, title }: Subject, face: Element): Naming {
  if (role === 'row')
    return { name: recordText(element), overridden: element.ariaLabel ?? '', labels: [] };
  if (role === 'cell' && element.ariaLabel === null) {
    // The day of a calendar may be a button that fills its cell.
    return { name: textOf(element, (part) => part.matches(BUTTON)), labels: [] };
  }
  const naming = nameOf(page, element, role, face);
  if (naming.name || !CONTAINERS.has(role)) return naming;
  const summary = element.localName === 'details' ? element.querySelector('summary') : undefined;
  const caption = summary ?? title;
  return { ...naming, name: caption ? textOf(caption) : tidy(element.getAttribute('title') ?? '') };
}

/** An inner element that is the same thing to a person as the control around it. */
function isPartOf(outer: Control, { control: inner }: Sight): boolean {
  if (CONTAINERS.has(outer.role) || CONTAINERS.has(inner.role)) return false;
  if (outer.role === 'cell' || PASSIVE.has(outer.role)) return false;
  if (TOGGLES.has(inner.role)) {
    return TOGGLES.has(outer.role) || outer.role === 'option' || outer.role === 'menuitem';
  }
  if (inner.role === 'clickable' && !hasWords(inner.name)) {
    // An icon that fills its control is that control; a smaller one may close or unfold it.
    return !hasWords(outer.name) || FIELDS.has(outer.role) || TOGGLES.has(outer.role);
  }
  return (
    inner.name === outer.name &&
    (inner.role !== outer.role || (inner.role === 'button' && outer.expanded !== undefined)) &&
    !FIELDS.has(inner.role) &&
    inner.expanded === undefined
  );
}
