import type { Control, Observation, Target } from '#vocabulary';
import { type Term, termsOfLabel } from '../language/terms.ts';
import { captioner } from './caption.ts';
import { isChipButton } from './chips.ts';
import { onSameLine } from './geometry.ts';
import { isChoice, isField, isPressable } from './roles.ts';
import { type Surrounding, surroundings } from './surroundings.ts';
import { remember, type Tree, treeOf } from './tree.ts';
import { itemAfter } from './twisty.ts';

/** Something that a control can be called. A hint counts for less than its name. */
export interface Label {
  text: string;
  isHint: boolean;
}

/** An observation as a person reads it. Everything is worked out when first asked for. */
export interface Scene extends Tree {
  labelsOf(control: Control): Label[];
  /** The words of all its labels, with symbols named. */
  wordsOn(control: Control): string;
  /** What to call it in a message. */
  nameOf(control: Control): string;
  around(control: Control): Surrounding[];
  /** The link or button that bears a row's own name. */
  titleOf(row: Control): Control | undefined;
  terms(text: string): Term[];
  targetOf(control: Control): Target;
}

export function sceneOf(observation: Pick<Observation, 'controls'> & Partial<Observation>): Scene {
  const tree = treeOf(observation);
  const captionOf = captioner(tree);
  const terms = remember(termsOfLabel);

  const labelsOf = remember((control: Control): Label[] => {
    const { hints = [], role, value } = control;
    // A switch may be called by its state, which says nothing of what it is for.
    const name =
      role !== 'radio' && isChoice(control) && /^(on|off)$/i.test(control.name) ? '' : control.name;
    const header = isField(control) || isChoice(control) ? tree.columnOf(control) : undefined;
    // A column of checkboxes is often headed by the one that ticks them all.
    const column = header && !tree.descendants(header).some(isChoice) ? header.name : undefined;
    // The other cells of a row say which record it is, and not what the control does.
    // An app may name a field for screen readers otherwise than it labels it.
    const isRenamed = observation.surface === 'desktop' && isField(control) && !control.multiline;
    const caption =
      name && (tree.rowOf(control) || !(isRenamed || isPoorlyNamed(control, tree)))
        ? undefined
        : captionOf(control)?.name;
    const folded = itemAfter(control, tree);
    const names = [name || column || caption];
    const others = [
      ...hints,
      column,
      name && caption,
      role === 'combobox' && value,
      endOfRange(control, tree),
      folded && `expand ${folded.name}`,
      isChipButton(control, tree) && 'remove',
    ];
    const label = (isHint: boolean) => (text: string | false | undefined) =>
      text ? [{ text, isHint }] : [];
    return [...names.flatMap(label(false)), ...others.flatMap(label(true))];
  });

  return {
    ...tree,
    labelsOf,
    nameOf(control) {
      const text = labelsOf(control)[0]?.text;
      return text
        ? `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`
        : `the ${control.role}`;
    },
    around: surroundings(tree, observation.surface === 'desktop'),
    titleOf: remember((row) =>
      tree
        .descendants(row)
        .find(
          (each) =>
            isPressable(each) &&
            each.name !== '' &&
            !tree.controls.some(
              (other) => other !== each && other.role === each.role && other.name === each.name,
            ),
        ),
    ),
    terms,
    wordsOn: (control) =>
      labelsOf(control)
        .flatMap(({ text }) => terms(text).map(({ word }) => word))
        .join(' '),
    targetOf(control) {
      const { id, role, name } = control;
      const row = tree.ancestors(control).find((holder) => holder.role === 'row')?.name;
      return { id, role, name, ...(row !== undefined && { row }) };
    },
  };
}

/** The two handles of one range seldom say which is which. */
function endOfRange(control: Control, { controls }: Tree): string | undefined {
  if (control.role !== 'slider') return undefined;
  const handles = controls.filter(
    ({ role, parent, box, range }) =>
      role === 'slider' &&
      parent === control.parent &&
      onSameLine(box, control.box) &&
      box[2] < 60 &&
      range,
  );
  return handles.length === 2
    ? ['minimum start', 'maximum end'][handles.indexOf(control)]
    : undefined;
}

/** Its name is what it holds, its placeholder, or one that says nothing about it in particular. */
function isPoorlyNamed(control: Control, { controls }: Tree): boolean {
  const { name, role, value, chosen = [], hints = [] } = control;
  if (control.unwritten || [value, ...chosen, ...hints].includes(name)) return true;
  if (
    /^(on|off|yes|no|toggle|switch|select|choose|pick|enter|type|slider|handle|minimum|maximum)\b|\b(input|field)$/i.test(
      name,
    )
  )
    return true;
  return controls.some((other) => other !== control && other.role === role && other.name === name);
}
