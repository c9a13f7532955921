import type { Control } from '#vocabulary';
import { onSameLine } from './geometry.ts';
import { isChoice, isField, isLayer, isOperable, isShown } from './roles.ts';
import type { Tree } from './tree.ts';

/** What a reader has just passed on reaching a control. */
export interface Outline {
  /** Outermost first. */
  headings: Control[];
  /** The line that introduces it and its like, such as the question over some radio buttons. */
  leadIn?: Control;
}

const LONGEST_LEAD_IN = 120;

export function outlineOf(tree: Tree, isApp: boolean): Map<Control, Outline> {
  const outlines = new Map<Control, Outline>();
  const leadIns = new Map<string | undefined, Control | undefined>();
  let headings: Control[] = [];
  let previous: Control | undefined;

  for (const [at, control] of tree.controls.entries()) {
    const ancestors = tree.ancestors(control);
    const holds = (container: Control | undefined): boolean =>
      container !== undefined && ancestors.includes(container);
    const layer = ancestors.find(isLayer);
    const parent = ancestors[0];
    const inherited = parent && !isLayer(parent) ? outlines.get(parent)?.leadIn : undefined;

    const heads = control.role === 'heading' || (isApp && titlesRows(tree.controls, at));
    if (heads && isShown(control)) {
      const outranks = (other: Control): boolean =>
        other.parent !== control.parent || (other.level ?? 2) < (control.level ?? 2);
      headings = [
        ...headings.filter((other) => holds(tree.byId(other.parent)) && outranks(other)),
        control,
      ];
      leadIns.set(control.parent, undefined);
    }
    outlines.set(control, {
      headings: headings.filter(
        (heading) =>
          heading !== control &&
          holds(tree.byId(heading.parent)) &&
          (!layer || tree.ancestors(heading).includes(layer)),
      ),
      leadIn: leadIns.has(control.parent) ? leadIns.get(control.parent) : inherited,
    });

    if (isField(control)) leadIns.set(control.parent, undefined);
    if (
      control.role === 'text' &&
      !ancestors.some(isOperable) &&
      !labels(control, previous) &&
      !captions(control, tree.controls[at + 1])
    ) {
      leadIns.set(control.parent, control.name.length <= LONGEST_LEAD_IN ? control : undefined);
    }
    previous = control;
  }
  return outlines;
}

/** An app's headings are plain labels: on a line of their own, over a labelled field. */
function titlesRows(controls: Control[], at: number): boolean {
  const [before, title, label, field] = [-1, 0, 1, 2].map((step) => controls[at + step]);
  if (title?.role !== 'text' || label?.role !== 'text' || !field || !isField(field)) return false;
  const isBeside = (other?: Control): boolean =>
    other?.parent === title.parent && !!other && onSameLine(other.box, title.box);
  return onSameLine(label.box, field.box) && !isBeside(before) && !isBeside(label);
}

const labels = (text: Control, before: Control | undefined): boolean =>
  before !== undefined && isChoice(before) && onSameLine(before.box, text.box);

/** The words of a settings row are its own switch's, and introduce nothing. */
const captions = (text: Control, next: Control | undefined): boolean =>
  next?.name === '' && next.role !== 'radio' && labels(text, next);
