import type { Control, Observation } from '#vocabulary';
import { confirmed, UNVERIFIABLE, type Verdict } from './verdict.ts';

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

  const now = find(after, id);
  const changed =
    now && OWN_STATES.find((state) => (now[state] ?? false) !== (was[state] ?? false));
  if (changed) return confirmed(`its “${changed}” state changed`);
  if (now?.focused && now.editable) return confirmed('it has the caret');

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

const isNewTab = (id: string, before: Observation): boolean =>
  !before.tabs?.some((tab) => tab.id === id);

const rowCount = ({ controls }: Observation): number =>
  controls.filter((control) => control.role === 'row').length;
