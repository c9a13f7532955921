import type { Control } from '#vocabulary';
import { onSameLine } from './geometry.ts';
import { type Outline, outlineOf } from './outline.ts';
import { isChoice, isField, isOperable, isPressable, isShown, isText } from './roles.ts';
import { remember, type Tree } from './tree.ts';

/** Words around a control, by which it can be told from others of the same name. */
export interface Surrounding {
  text: string;
  /**
   * `record`: its own row. `place`: a section, group or opener. `topic`: the page's title or the
   * table's headers, which say what the records are, but pick none out.
   */
  kind: 'record' | 'place' | 'topic';
}

export function surroundings(tree: Tree): (control: Control) => Surrounding[] {
  let outlines: Map<Control, Outline> | undefined;
  const sameNames = Map.groupBy(
    tree.controls.filter((each) => isPressable(each) || isChoice(each)),
    ({ name }) => name,
  );
  // A list of cards may be named after its first card.
  const rowTitles = new Set(
    tree.controls
      .filter((each) => each.role === 'heading' && tree.rowOf(each))
      .map(({ name }) => name),
  );
  const owners = new Map(tree.controls.map((control) => [control.popup, control]));
  /** A button that every row has says nothing about any one of them. */
  const isAction = (control: Control): boolean =>
    (isPressable(control) || isChoice(control)) && (sameNames.get(control.name)?.length ?? 0) > 1;

  const textsIn = remember((row: Control): string[] => {
    const inside = tree.descendants(row);
    const own = inside.filter((each) => tree.rowOf(each) === row);
    const foreign = inside.filter((each) => each.role === 'row' || isAction(each));
    const texts = [
      ...own.flatMap((each) => [each.name, isField(each) ? (each.value ?? '') : '']),
      row.name,
    ];
    return texts.map((text) =>
      foreign.reduce((rest, { name }) => (name ? rest.replace(name, ' ') : rest), text),
    );
  });

  const hasTextBeside = (control: Control): boolean =>
    tree.controls.some(
      (each) =>
        each.role === 'text' &&
        each.parent === control.parent &&
        each !== control &&
        onSameLine(each.box, control.box),
    );

  /** A tree may be drawn as flat rows, with only their indentation to show what holds what. */
  function branchesOver(control: Control): Control[] {
    const entry =
      control.role === 'treeitem'
        ? control
        : (tree.rowOf(control) ?? tree.ancestors(control).find(({ role }) => role === 'treeitem'));
    if (!entry) return [];
    const indentOf = (each: Control): number =>
      (tree.descendants(each).find(({ name }) => name) ?? each).box[0];
    const above = tree.controls
      .slice(0, tree.controls.indexOf(entry))
      .filter(
        (each) =>
          each.role === entry.role &&
          isShown(each) &&
          tree.ancestors(each).length === tree.ancestors(entry).length,
      );
    const parent = above
      .slice(-40)
      .findLast(
        (each) => indentOf(each) < indentOf(entry) - 8 && indentOf(each) > indentOf(entry) - 50,
      );
    return parent ? [parent] : [];
  }

  function recordOf(control: Control): string[] {
    const row = tree.rowOf(control);
    if (row) return textsIn(row);
    const holder = tree.ancestors(control).find(isOperable);
    if (holder && holder.role !== 'listbox') return [holder.name];
    return tree.controls
      .filter((each) => each.parent === control.parent && each !== control)
      .filter((each) => isText(each) || (!isAction(each) && isAction(control)))
      .filter(({ box }) => onSameLine(box, control.box) && box[0] < control.box[0])
      .slice(-3)
      .map(({ name }) => name);
  }

  return remember((control: Control): Surrounding[] => {
    const { headings = [], leadIn } = (outlines ??= outlineOf(tree)).get(control) ?? {};
    const holders = tree.ancestors(control).filter(({ role }) => role !== 'page' && role !== 'row');
    const openers = [tree.byId(control.opener), ...holders.map(({ id }) => owners.get(id))];
    const title = headings.find(
      ({ level, parent }) =>
        level === 1 &&
        tree.ancestors(control).some((each) => each.id === parent && each.role !== 'dialog'),
    );
    // What has words of its own beside it is not introduced by the line above.
    const isIntroduced = isChoice(control) || (control.name !== '' && !hasTextBeside(control));
    const places = [
      isIntroduced ? leadIn : undefined,
      ...branchesOver(control),
      tree.columnOf(control),
      ...holders,
      ...openers,
      ...headings.toReversed(),
    ]
      .filter((place) => place?.role !== 'cell')
      .map((place) => place?.name ?? '')
      .filter((name) => name !== title?.name && !(tree.rowOf(control) && rowTitles.has(name)));
    const topics = [title, tree.controls[0], ...tree.headersOver(control)].map(
      (topic) => topic?.name ?? '',
    );

    const all = (kind: Surrounding['kind'], texts: string[]): Surrounding[] =>
      [...new Set(texts.map((text) => text.trim()))]
        .filter(Boolean)
        .map((text) => ({ text, kind }));
    return [...all('record', recordOf(control)), ...all('place', places), ...all('topic', topics)];
  });
}
