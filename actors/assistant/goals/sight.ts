import { crc32 } from 'node:zlib';
import type { Control, Observation } from '#vocabulary';
import type { Advisers } from './advice.ts';
import { termsOf, type Wish } from './wish.ts';

const LONGEST_LABEL = 60;
const LONGEST_FACT = 120;

/** Something that the screen shows, which could be evidence. */
export interface Fact {
  control: Control;
  text: string;
  checksum: number;
}

export type Sight = ReturnType<typeof sightOf>;

/** One line of limited length, so that a page cannot pass for another part of the prompt. */
export const clipped = (text: string, length = LONGEST_LABEL): string =>
  text.replace(/\s+/g, ' ').replace(/["“”]/g, "'").trim().slice(0, length);

export const isOperable = ({ role }: Control): boolean =>
  !/^(text|heading|image|cell|page|dialog|menu|table|list|row|group)$/.test(role);

/** An observation, as a goal reads it. */
export function sightOf(
  observation: Observation,
  scene: ReturnType<Advisers['sceneOf']>,
  { terms }: Wish,
) {
  const byId = new Map(observation.controls.map((control) => [control.id, control]));
  const children = Map.groupBy(observation.controls, ({ parent }) => parent);
  const controls = observation.controls.filter(({ obstacle }) => obstacle !== 'modal');

  /** Of a control's names and captions, the one that the goal uses, or else its first. */
  function labelOf(control: Control): string {
    const held = [control.value, ...(control.chosen ?? [])];
    const labels = scene
      .labelsOf(control)
      .map(({ text }) => text)
      .filter((text) => !held.includes(text));
    const used = labels.find((label) => termsOf(label).some((term) => terms.has(term)));
    return clipped(used ?? labels[0] ?? control.name);
  }

  function around({ parent }: Control): Control[] {
    const holder = parent === undefined ? undefined : byId.get(parent);
    return holder ? [holder, ...around(holder)] : [];
  }
  const inside = ({ id }: Control): Control[] =>
    (children.get(id) ?? []).flatMap((child) => [child, ...inside(child)]);
  const rowOf = (control: Control) => around(control).find(({ role }) => role === 'row');

  const isRecord = (control: Control): boolean =>
    control.role === 'row' && !inside(control).some(({ role }) => role === 'columnheader');

  /** What says which record a row is: its cells and texts, and not its buttons. */
  const cellsOf = (row: Control): Control[] =>
    inside(row).filter(
      (each) =>
        each.name !== '' &&
        each.obstacle !== 'closed' &&
        /^(text|heading|cell|link)$/.test(each.role) &&
        !inside(each).some(({ name }) => name),
    );
  const recordOf = (row: Control): string =>
    clipped(
      cellsOf(row)
        .map(({ name }) => name)
        .join(', ') || row.name,
      LONGEST_FACT,
    );

  function stateOf(control: Control): string | undefined {
    const { role, checked, chosen, value, range, selected, secure } = control;
    const label = isOperable(control) ? labelOf(control) : '';
    const held = chosen?.join(', ') || (value ?? range?.now);
    if (secure) return undefined;
    if (isRecord(control)) return recordOf(control);
    if (checked !== undefined) return `${label} is ${checked ? 'on' : 'off'}`;
    if (held !== undefined && held !== '') return `${label}: ${held}`;
    if (selected) return `${label} is selected`;
    if (control.sort && control.sort !== 'none') return `Sorted by ${label}, ${control.sort}`;
    if (role === 'page') return observation.title;
    return /^(text|heading)$/.test(role) && !rowOf(control) ? control.name : undefined;
  }

  const shown = controls.filter(({ obstacle }) => obstacle !== 'closed');
  const facts = shown.flatMap((control): Fact[] => {
    const text = clipped(stateOf(control) ?? '', LONGEST_FACT);
    const row = rowOf(control);
    return text ? [{ control, text, checksum: crc32(`${text} ${row?.name ?? ''}`) }] : [];
  });
  const checksum = crc32(
    [...shown.map(({ name }) => name), ...facts.map(({ text }) => text)].join('\n'),
  );
  return {
    observation,
    controls,
    facts,
    checksum,
    labelOf,
    around,
    inside,
    rowOf,
    isRecord,
    cellsOf,
    recordOf,
  };
}
