import { wordsOf } from '#contract';
import type { Control, Observation } from '#vocabulary';
import { confirmed, type Expected, UNVERIFIABLE, type Verdict, verdictOf } from './verdict.ts';

const OWN_STATES = ['checked', 'expanded', 'selected', 'sort'] as const;
const LAYERS = new Set(['dialog', 'menu', 'listbox']);

export const find = ({ controls }: Observation, id: string | undefined): Control | undefined =>
  controls.find((control) => control.id === id);

export const isShown = (control: Control | undefined): boolean =>
  control !== undefined && control.obstacle !== 'closed';

/** Looks for an effect that belongs to a clicked control. Other changes are no evidence. */
export function judgeReaction(id: string, before: Observation, after: Observation): Verdict {
  const was = find(before, id);
  if (!was) return UNVERIFIABLE;
  if (after.url !== before.url) return confirmed('the page navigated');
  if (was.url && after.tabs?.some((tab) => tab.url === was.url && isNewTab(tab.id, before))) {
    return confirmed('its link opened in a new tab');
  }
  if (after.document !== before.document) return confirmed('another page or window came up');
  if (before.surface === 'pixels') return UNVERIFIABLE;

  const now = find(after, id);
  const changed =
    now && OWN_STATES.find((state) => (now[state] ?? false) !== (was[state] ?? false));
  if (changed) return confirmed(`its “${changed}” state changed`);
  if (now?.focused && now.editable && !was.focused) return confirmed('it has the caret');

  const opened = after.controls.find(
    (control) =>
      (LAYERS.has(control.role) || control.id === now?.popup) &&
      isShown(control) &&
      !isShown(find(before, control.id)),
  );
  if (opened) return confirmed(`a ${opened.role} opened`);

  for (let holder = find(before, was.parent); holder; holder = find(before, holder.parent)) {
    if (isShown(find(after, holder.id))) continue;
    if (LAYERS.has(holder.role)) return confirmed(`its ${holder.role} closed`);
    const { name } = holder;
    const redrawn = after.partial || after.controls.some((control) => control.name === name);
    if (holder.role === 'row' && !redrawn && !now && rowCount(after) < rowCount(before)) {
      return confirmed('its row went');
    }
  }
  return UNVERIFIABLE;
}

/** Keys show in the control that had the focus, or in where the focus went. */
export function judgeKeys(
  id: string | undefined,
  before: Observation,
  after: Observation,
): Verdict {
  if (after.url !== before.url || after.document !== before.document)
    return confirmed('the page changed');
  const focusOf = ({ controls }: Observation): string | undefined =>
    controls.findLast(({ focused }) => focused)?.id;
  if (focusOf(after) !== focusOf(before)) return confirmed('the focus moved');
  const [was, now] = [before, after].map((observation) => find(observation, id));
  if (!was) return UNVERIFIABLE;
  const contentOf = (control: Control): string =>
    JSON.stringify([control.value, control.selection, control.range?.now]);
  if (now && contentOf(now) !== contentOf(was)) return confirmed('its content or caret changed');
  return judgeReaction(was.id, before, after);
}

export function judgeAppearance({ text, as }: Expected<'appears'>, after: Observation): Verdict {
  const wanted = wordsOf(text).join(' ');
  const shown = after.controls.filter(
    (control) => isShown(control) && control.obstacle !== 'modal',
  );
  const popups = new Set(shown.map(({ popup }) => popup));
  const isOption = ({ role, parent }: Control): boolean =>
    /^(option|menuitem)$/.test(role) || (parent !== undefined && popups.has(parent));
  const appeared = shown
    .filter((control) => as === 'anything' || isOption(control))
    .some(({ name, value = '', hints = [] }) =>
      wordsOf([name, value, ...hints].join(' '))
        .join(' ')
        .includes(wanted),
    );
  return verdictOf(appeared, 'it appeared', 'It did not appear.');
}

const isNewTab = (id: string, before: Observation): boolean =>
  !before.tabs?.some((tab) => tab.id === id);

const rowCount = ({ controls }: Observation): number =>
  controls.filter((control) => control.role === 'row').length;
