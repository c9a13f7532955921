import { gapBetween } from '../../geometry.ts';
import { hangs } from '../dom/box.ts';
import { elementOf, holds, referredBy } from '../dom/flat-tree.ts';
import { hasWords } from '../dom/text.ts';
import { CONTAINERS } from './role.ts';
import { dropsDown } from './state.ts';
import { flatten, type Sight } from './sight.ts';

/** The furthest that a pop-up hangs from its field. */
const TETHER = 24;

/** Ties each open control to what it has opened. */
export function linkPopups(sights: Sight[]): void {
  const shown = sights.filter(
    ({ control }) => CONTAINERS.has(control.role) && control.obstacle !== 'closed',
  );
  for (const sight of sights) {
    const { control } = sight;
    const element = elementOf(sight.node);
    const opens =
      control.role === 'combobox'
        ? !control.options
        : control.expanded === false && dropsDown(element);
    const isMute = opens && !element.closest('[aria-expanded]');
    const mayBeOpen =
      isMute ||
      (control.expanded ?? (control.focused || (control.role === 'tab' && control.selected)));
    const popup = mayBeOpen
      ? (declaredPopup(sight, shown) ?? hangingFrom(sight, shown))
      : undefined;
    if (!popup) continue;
    // A select that does not say whether it is open must at least hold the list, or the focus.
    if (
      isMute &&
      !control.focused &&
      !holds(sight.face, popup.node) &&
      popup.control.role !== 'menu'
    )
      continue;
    if (isMute) control.expanded = true;
    control.popup = popup.control.id;
    if (control.role === 'combobox') readOptions(sight, popup);
  }
}

function declaredPopup({ node }: Sight, shown: Sight[]): Sight | undefined {
  if (!(node instanceof Element)) return undefined;
  const [target] = [node, node.parentElement?.closest('[role=combobox]')]
    .flatMap((owner) =>
      owner ? ['aria-controls', 'aria-owns'].map((name) => referredBy(owner, name)) : [],
    )
    .flat();
  if (!target) return undefined;
  // The element named may be a wrapper of the list, or a hidden copy inside the pop-up.
  return (
    shown.find((sight) => holds(target, sight.node)) ??
    shown.findLast((sight) => holds(sight.node, target) && !holds(sight.node, node))
  );
}

function hangingFrom({ node, control }: Sight, shown: Sight[]): Sight | undefined {
  if (control.role === 'tab' || CONTAINERS.has(control.role)) return undefined;
  const near = shown.filter(
    (sight) =>
      (sight.floats ||
        (control.expanded !== undefined && /listbox|menu/.test(sight.control.role))) &&
      !sight.control.obstacle &&
      !holds(sight.node, node) &&
      sight.children.length > 0 &&
      gapBetween(sight.control.box, control.box) <= TETHER &&
      (control.expanded || sight.control.role === 'menu' || hangs(sight.node as Element)),
  );
  return near.find((sight) => /listbox|menu/.test(sight.control.role)) ?? near.at(-1);
}

function readOptions(field: Sight, popup: Sight): void {
  const { control } = field;
  const items = flatten(popup);
  const declared = items.some((item) => item.control.role === 'option');
  const isCalendar =
    popup.control.role === 'dialog' || items.some((item) => item.control.role === 'table');
  const [highlighted] = referredBy(field.node as Element, 'aria-activedescendant');
  control.multiple ||= items.some((item) => item.control.multiple) || undefined;
  for (const { node, control: item } of items) {
    const isItem = item.role === 'menuitem' || (item.role === 'clickable' && hasWords(item.name));
    if (!declared && isItem && !isCalendar) item.role = 'option';
    if (item.role !== 'option') continue;
    // Some lists say that the option under the highlight is selected, chosen or not.
    const isChosen = item.checked === true || (control.chosen?.includes(item.name) ?? false);
    item.selected =
      isChosen ||
      (declared && item.selected === true && (node !== highlighted || !control.editable));
    // An open select may grey its choice out, as if it were a placeholder.
    if (item.selected && !isChosen && control.hints?.includes(item.name))
      control.chosen?.push(item.name);
  }
}
