import type { Look } from '#contract';
import type { Box, Control } from '#vocabulary';
import type { FrameKey, FrameSlot, FrameView } from '../frame-api.ts';
import { intersection, overlaps } from '../geometry.ts';
import { Unreachable } from './frame-link.ts';
import type { OpenTab } from './tabs.ts';
import { within } from './within.ts';

/** One slow advertisement must not hold up the page. */
const CHILD_PATIENCE_MS = 600;

/** A frame with the frames inside it, as one tree in its coordinates. */
export async function viewFrame(tab: OpenTab, frameId: number, look: Look): Promise<FrameView> {
  const view = await tab.frames.at(frameId)('observe', look);
  if (view.slots.length === 0) return view;

  const all = (await chrome.webNavigation.getAllFrames({ tabId: tab.id })) ?? [];
  const asked = all
    .filter((frame) => frame.parentFrameId === frameId && frame.documentLifecycle === 'active')
    .map(async ({ frameId: id }) => ({ id, view: await viewFrame(tab, id, look) }))
    .map((child) => within(CHILD_PATIENCE_MS, 'A frame is not responding.', child));
  const answers = await Promise.allSettled(asked);
  const children = answers.flatMap((child) => (child.status === 'fulfilled' ? [child.value] : []));
  // A frame that was only slow may hold what is sought, so it is worth another look.
  view.partial ||= answers.some(
    (child) => child.status === 'rejected' && !(child.reason instanceof Unreachable),
  );

  for (const slot of view.slots) {
    const child = onlyMatch(slot.key, children);
    const at = view.controls.findIndex(({ id }) => id === slot.id);
    if (!child || at < 0) continue;
    tab.frames.holders.set(child.id, { frameId, slot: slot.id });
    view.controls.splice(
      at,
      1,
      ...embed(child.view, view.controls[at]!, slot, view.controls[0]!.box),
    );
    view.partial ||= child.view.partial;
  }
  return view;
}

/** A frame that cannot be told from its neighbours is left out rather than misplaced. */
function onlyMatch<Child extends { view: FrameView }>(
  { index, size, url }: FrameKey,
  children: Child[],
): Child | undefined {
  const tests = [
    (key: FrameKey) => key.index === index,
    (key: FrameKey) => key.size.every((length, axis) => Math.abs(length - size[axis]!) <= 1),
    (key: FrameKey) => key.url === url,
  ];
  let matches = children;
  for (const test of tests) {
    matches = matches.filter(({ view }) => test(view.key));
    if (matches.length <= 1) return matches[0];
  }
  return undefined;
}

/** The child's `page` takes the place of the element that holds it. */
function embed(child: FrameView, holder: Control, slot: FrameSlot, viewport: Box): Control[] {
  const [left, top] = slot.inner;
  const scale = slot.inner[2] / slot.key.size[0] || 1;
  const shown = intersection(slot.inner, viewport);
  const { focused, ...frame } = holder;
  const [page, ...rest] = child.controls as [Control, ...Control[]];

  const isSoleField = rest.length === 1;

  const moved = rest.map((control): Control => {
    const [x, y, width, height] = control.box.map((length) => length * scale) as Box;
    const box = [left + x, top + y, width, height].map(Math.round) as Box;
    const veiled = holder.obstacle === 'closed' || holder.obstacle === 'modal';
    const offscreen = holder.obstacle === 'offscreen' || !overlaps(box, shown);
    return {
      ...control,
      box,
      // An editor that fills its frame is known by the frame's title.
      name: (control.format === 'rich' && isSoleField && holder.name) || control.name,
      obstacle: veiled
        ? holder.obstacle
        : (control.obstacle ?? (offscreen ? 'offscreen' : undefined)),
      opener: control.opener ?? holder.opener,
      focused: focused && control.focused,
    };
  });
  return [{ ...frame, id: page.id, name: holder.name || page.name, scroll: page.scroll }, ...moved];
}
