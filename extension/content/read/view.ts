import type { Look } from '#contract';
import type { FrameKey, FrameSlot, FrameView } from '../../frame-api.ts';
import { ancestorsOf, descendantsOf, focusedElement, holds } from '../dom/flat-tree.ts';
import { chooseScope } from '../index/choose-scope.ts';
import { scopeOf } from '../index/scope.ts';
import type { Page } from '../page.ts';
import { isBusy } from './busy.ts';
import { joinRows } from './join-rows.ts';
import { markModal, stackAtMiddle } from './modal.ts';
import { linkPopups } from './popups.ts';
import { CONTAINERS, PASSIVE } from './role.ts';
import { flatten, type Sight } from './sight.ts';
import { survey } from './survey.ts';

/** This frame's part of an observation. */
export function view(page: Page, look: Look): FrameView {
  page.index.refresh();
  const stack = stackAtMiddle();
  const scope = chooseScope(page, look, stack[0]);
  let root = survey(page, scope);
  if (scope) {
    // What opens a closed match may lie outside the scope.
    const openers = flatten(root).flatMap(({ opener }) => opener ?? []);
    const missing = openers.filter(
      (opener) => ![...scope.wanted].some((each) => holds(each, opener)),
    );
    if (missing.length > 0) root = survey(page, scopeOf([...scope.wanted, ...missing]));
  }
  joinRows(root);
  const sights = number(page, root);
  markModal(root, stack);
  markFocus(sights);
  linkPopups(sights);

  return {
    token: page.token,
    key: { index: indexOf(window, parent), size: [innerWidth, innerHeight], url: location.href },
    language: document.documentElement.lang || undefined,
    controls: sights.map(({ control }) => control),
    slots: sights.flatMap(slotOf),
    partial: scope !== undefined,
    busy: isBusy(page) || sights.some(({ node }) => (node as Element).ariaBusy === 'true'),
  };
}

/** Gives out ids, and drops what is closed if nothing in sight opens it. */
function number({ ids, lastSeen }: Page, root: Sight): Sight[] {
  const byNode = new Map(flatten(root).map((sight) => [sight.node, sight]));
  const openers = new Map<Element, Sight | undefined>();
  const sightFor = (opener: Element): Sight | undefined => {
    if (!openers.has(opener)) {
      const near = [opener, ...(descendantsOf(opener, 30) ?? []), ...ancestorsOf(opener, 3)];
      const found = near.flatMap((element) => byNode.get(element) ?? []);
      openers.set(
        opener,
        found.find(({ control: { role } }) => !CONTAINERS.has(role) && !PASSIVE.has(role)),
      );
    }
    return openers.get(opener);
  };

  function visit(sight: Sight): void {
    const { node, face, control, opener } = sight;
    control.id = ids.of(node);
    lastSeen.set(node, { face, box: control.box });
    if (opener) control.opener = ids.of(sightFor(opener)!.node);
    sight.children = sight.children.filter((child) => !child.opener || sightFor(child.opener));
    for (const child of sight.children) {
      child.control.parent = control.id;
      visit(child);
    }
  }
  visit(root);
  return flatten(root);
}

function markFocus(sights: Sight[]): void {
  const element = focusedElement();
  if (!element) return;
  const owner =
    sights.find(({ node }) => node === element) ??
    sights.findLast(({ face, control }) => !CONTAINERS.has(control.role) && holds(face, element));
  const isDefault = element === document.body && !owner?.control.editable;
  if (owner && !isDefault) owner.control.focused = true;
}

function indexOf(frame: Window | null, holder: Window): FrameKey['index'] {
  return Array.from({ length: holder.length }, (_, at) => holder[at]).indexOf(frame!);
}

function slotOf({ node, control }: Sight): FrameSlot[] {
  if (!(node instanceof HTMLIFrameElement || node instanceof HTMLFrameElement)) return [];
  const { inner, size } = contentBoxOf(node);
  return [
    {
      id: control.id,
      inner,
      key: { index: indexOf(node.contentWindow, window), size, url: node.src },
    },
  ];
}

/** Where a frame's viewport is drawn, and its size before any transform. */
export function contentBoxOf(frame: HTMLElement): {
  inner: FrameSlot['inner'];
  size: FrameKey['size'];
} {
  const { x, y, width } = frame.getBoundingClientRect();
  const style = getComputedStyle(frame);
  const padding = [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom];
  const [left = 0, top = 0, right = 0, bottom = 0] = padding.map(Number.parseFloat);
  const scale = width / frame.offsetWidth || 1;
  const size: FrameKey['size'] = [
    frame.clientWidth - left - right,
    frame.clientHeight - top - bottom,
  ];
  const [dx, dy] = [frame.clientLeft + left, frame.clientTop + top];
  return { inner: [x + dx * scale, y + dy * scale, size[0] * scale, size[1] * scale], size };
}
