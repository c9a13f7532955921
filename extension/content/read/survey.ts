import { viewportBox } from '../dom/box.ts';
import { ancestorsOf, elementOf } from '../dom/flat-tree.ts';
import { tidy } from '../dom/text.ts';
import type { Scope } from '../index/scope.ts';
import type { Page } from '../page.ts';
import { scrollOf } from './scroll.ts';
import type { Sight, Survey } from './sight.ts';
import { walk } from './walk.ts';

const TRIMMINGS = new Set(['text', 'clickable', 'image', 'row', 'list', 'group']);

/** Reads a scope of the page, or without one all of it, into a tree under the `page` control. */
export function survey(page: Page, scope: Scope | undefined): Sight {
  const root = document.documentElement;
  const reading: Survey = {
    page,
    scope,
    absorbed: new Set(),
    chips: new Set(),
    claimed: new Set(),
  };
  const clip = viewportBox();
  const start = { whole: !scope, clip, positionedClip: clip };
  const inherited = { inRow: false, pointer: false, invisible: false, disabled: false };
  const children = [...root.children].flatMap((child) =>
    !scope || scope.ways.has(child) || scope.wanted.has(child)
      ? walk(reading, child, { ...start, ...inherited })
      : [],
  );
  const scroll = scrollOf(document.scrollingElement ?? root);
  const control = { id: '', role: 'page', name: tidy(document.title), box: clip, scroll } as const;
  return { node: root, face: root, control, children: withoutAbsorbed(children, reading) };
}

/** What is absorbed ends at `within`: a list that drops inside a field's frame keeps its content. */
function withoutAbsorbed(sights: Sight[], reading: Survey, within?: Node): Sight[] {
  if (reading.absorbed.size === 0) return sights;
  return sights.flatMap((sight) => {
    const { node, floats, control } = sight;
    if (control.role === 'combobox') return sight;
    const isLayer = floats || control.role === 'listbox' || control.role === 'menu';
    const children = withoutAbsorbed(sight.children, reading, isLayer ? node : within);
    const around = [elementOf(node), ...ancestorsOf(node, 6)];
    const near = around.includes(within as Element)
      ? around.slice(0, around.indexOf(within as Element))
      : around;
    if (near.some((up) => reading.chips.has(up))) return [];
    const isTaken =
      TRIMMINGS.has(control.role) && !isLayer && near.some((up) => reading.absorbed.has(up));
    return isTaken ? children : Object.assign(sight, { children });
  });
}
