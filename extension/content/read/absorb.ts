import { centreOf } from '../../geometry.ts';
import { ancestorsOf, descendantsOf, elementOf } from '../dom/flat-tree.ts';
import { TOGGLES } from './role.ts';
import type { Sight, Survey } from './sight.ts';

const TRIMMINGS = new Set(['text', 'clickable', 'image', 'row', 'list', 'group']);
const ARROW = /^(open|close|toggle|show|expand|collapse|$)/i;

/** Leaves one control for each thing: takes out labels, drawn boxes and what a select shows. */
export function absorb(sights: Sight[], { absorbed, frames, chips }: Survey): Sight[] {
  /** What is absorbed ends at `layer`: a list that drops inside a field keeps its content. */
  function sift(sight: Sight, layer: Node | undefined): Sight[] {
    const { node, control } = sight;
    const around = [elementOf(node), ...ancestorsOf(node, 9)];
    const edge = around.indexOf(layer as Element);
    const near = edge < 0 ? around : around.slice(0, edge);
    const field = near.map((up) => frames.get(up)).find((owner) => owner && owner !== sight);
    const isList = control.role === 'listbox' || control.role === 'menu';
    const isShownChoice = field && (isList || control.role === 'option') && liesIn(sight, field);
    const isLayer = !isShownChoice && (sight.floats || isList);

    sight.children = sight.children.flatMap((child) => sift(child, isLayer ? node : layer));
    if (near.some((up) => chips.has(up))) return [];
    const isEcho = TOGGLES.has(control.role) || (control.role === 'textbox' && !control.editable);
    if (isShownChoice || (field && isEcho)) return sight.children;
    if (field && control.role === 'button') {
      // The arrow does what a press on the field does; a button that clears it belongs to it.
      if (control.expanded === undefined && !ARROW.test(control.name)) field.parts?.push(sight);
      return [];
    }
    // The slot that shows a label is that label too.
    const inner = control.role === 'clickable' ? descendantsOf(elementOf(node), 3) : undefined;
    const isTaken =
      !isLayer &&
      TRIMMINGS.has(control.role) &&
      [...near, ...(inner ?? [])].some((up) => absorbed.has(up));
    return isTaken ? sight.children : [sight];
  }

  const kept = absorbed.size > 0 ? sights.flatMap((sight) => sift(sight, undefined)) : sights;
  for (const field of frames.values()) field.children.unshift(...(field.parts ?? []));
  return kept;
}

function liesIn({ control }: Sight, { control: field }: Sight): boolean {
  const { y } = centreOf(control.box);
  const isClosedApart = control.obstacle === 'closed' && field.obstacle !== 'closed';
  return !isClosedApart && y >= field.box[1] && y <= field.box[1] + field.box[3];
}
