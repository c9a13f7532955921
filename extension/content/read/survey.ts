import { viewportBox } from '../dom/box.ts';
import { tidy } from '../dom/text.ts';
import type { Scope } from '../index/scope.ts';
import type { Page } from '../page.ts';
import { absorb } from './absorb.ts';
import { scrollOf } from './scroll.ts';
import type { Sight, Survey } from './sight.ts';
import { walk } from './walk.ts';

/** Reads a scope of the page, or without one all of it, into a tree under the `page` control. */
export function survey(page: Page, scope: Scope | undefined): Sight {
  const root = document.documentElement;
  const reading: Survey = {
    page,
    scope,
    absorbed: new Set(),
    frames: new Map(),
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
  return { node: root, face: root, control, children: absorb(children, reading) };
}
