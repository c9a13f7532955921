import type { Control } from '#vocabulary';
import { type Outline, outlineOf } from './outline.ts';
import { branchOver, onLineWith, recordReader } from './record.ts';
import { isChoice } from './roles.ts';
import { remember, type Tree } from './tree.ts';
import { itemAfter } from './twisty.ts';

/** Words around a control, by which it can be told from others of the same name. */
export interface Surrounding {
  text: string;
  /**
   * `record`: its own row. `place`: a section, group or opener. `topic`: the page's title or the
   * table's headers, which say what the records are, but pick none out.
   */
  kind: 'record' | 'place' | 'topic';
}

export function surroundings(tree: Tree, isApp: boolean): (control: Control) => Surrounding[] {
  const { controls } = tree;
  let outlines: Map<Control, Outline> | undefined;
  const recordOf = recordReader(tree);
  const owners = new Map(controls.map((control) => [control.popup, control]));
  const hasBranches = controls.some((each) => each.expanded || itemAfter(each, tree));
  // A list of cards may be named after its first card.
  const rowTitles = new Set(
    controls.filter((each) => each.role === 'heading' && tree.rowOf(each)).map(({ name }) => name),
  );

  function placesOf(control: Control, { headings, leadIn }: Outline): (Control | undefined)[] {
    const holders = tree.ancestors(control).filter(({ role }) => !/^(page|row|cell)$/.test(role));
    // What has words of its own beside it is not introduced by the line above.
    const isIntroduced =
      isChoice(control) ||
      (control.name !== '' && !onLineWith(control, tree).some(({ role }) => role === 'text'));
    return [
      isIntroduced ? leadIn : undefined,
      hasBranches ? branchOver(control, tree) : undefined,
      tree.columnOf(control),
      ...holders,
      tree.byId(control.opener),
      ...holders.map(({ id }) => owners.get(id)),
      ...headings.toReversed(),
    ];
  }

  return remember((control: Control): Surrounding[] => {
    const outline = (outlines ??= outlineOf(tree, isApp)).get(control) ?? { headings: [] };
    const title = outline.headings.find(
      ({ level, parent }) => level === 1 && tree.byId(parent)?.role !== 'dialog',
    );
    const places = namesOf(placesOf(control, outline)).filter(
      (name) => name !== title?.name && !(tree.rowOf(control) && rowTitles.has(name)),
    );
    const topics = namesOf([title, controls[0], ...tree.headersOver(control)]);
    return [...all('record', recordOf(control)), ...all('place', places), ...all('topic', topics)];
  });
}

const namesOf = (controls: (Control | undefined)[]): string[] =>
  controls.map((each) => each?.name ?? '');

const all = (kind: Surrounding['kind'], texts: string[]): Surrounding[] =>
  [...new Set(texts.map((text) => text.trim()))].filter(Boolean).map((text) => ({ text, kind }));
