import type { ActionOf, Target } from '#vocabulary';
import type { Attempt } from './attempt.ts';
import { centreOf, isEmpty } from './boxes.ts';
import type { Sighting } from './describe.ts';
import type { Point } from './platform.ts';
import { Refusal } from './refusal.ts';

/** Toolkits animate their scrolling. */
const SETTLE_MS = 1500;
/** A check box's own box often runs on past its label, where a click does nothing. */
const TICK_INSET = 10;
const TOOLTIP_MS = 150;
/** After a longer wait for the user's keys, the pixels must be checked again. */
const PHOTOGRAPH_FRESH_MS = 200;

/**
 * Clicks with the pointer, as a person would. An app that is asked to press its own button does
 * so inside the request, and if that opens a modal dialog it answers nothing more until it closes.
 */
export async function click(attempt: Attempt, action: Omit<ActionOf<'click'>, 'kind'>) {
  const { target, gesture } = action;
  if (!attempt.hasInput && gesture === 'single') {
    const { invoke } = (await attempt.recheck(target)).widget.can;
    if (invoke) return attempt.send(invoke);
  }
  const input = await attempt.input();
  const point = await aim(attempt, target);
  await attempt.send(() => input.click(point, gesture));
}

export async function hover(attempt: Attempt, { target }: ActionOf<'hover'>): Promise<void> {
  const input = await attempt.input();
  const point = await aim(attempt, target);
  await attempt.send(() => input.move(point));
}

export async function drag(attempt: Attempt, { target, onto }: ActionOf<'drag'>): Promise<void> {
  const input = await attempt.input();
  const from = await aim(attempt, target);
  const to = await pointOn(attempt, await attempt.recheck(onto));
  await attempt.send(() => input.drag(from, to));
}

/** A place that the user chose by eye may lie in any window. */
export async function pointAt(attempt: Attempt, action: ActionOf<'point'>) {
  const { at, from, gesture, inWindow } = action;
  const checked = performance.now();
  const input = await attempt.input();
  if (inWindow && performance.now() - checked > PHOTOGRAPH_FRESH_MS)
    throw new Refusal('A modifier key was held.', true);
  if (inWindow && !input.reaches(attempt.window, at, true))
    throw new Refusal('That is covered by another window.');
  await attempt.send(() => (from ? input.drag(from, at) : input.click(at, gesture)));
}

export async function scroll(attempt: Attempt, { target, x, y }: ActionOf<'scroll'>) {
  const { scrollTo } = (await attempt.recheck(target)).widget.can;
  if (!scrollTo) throw new Refusal('That does not scroll.');
  await attempt.send(() => scrollTo(x, y));
}

/** Where to click for a target, once it has been scrolled into view and has come to rest. */
export async function aim(attempt: Attempt, target: Target): Promise<Point> {
  let now = await attempt.recheck(target);
  if (isEmpty(now.visible)) {
    await attempt.prepare(() => bringIntoView(now));
    const resting = await attempt.until(SETTLE_MS, async () => {
      const before = now.visible.join();
      now = await attempt.recheck(target);
      return !isEmpty(now.visible) && now.visible.join() === before;
    });
    if (!resting) throw new Refusal(`“${target.name}” could not be scrolled into view.`);
  }
  return pointOn(attempt, now);
}

async function bringIntoView({ widget, lineage }: Sighting): Promise<unknown> {
  if (await widget.can.reveal?.()) return;
  const pane = lineage.findLast((outer) => outer.scroll);
  if (!pane?.scroll) return;
  const [[x, y], [paneX, paneY]] = [centreOf(widget.box), centreOf(pane.box)];
  return pane.can.scrollTo?.(pane.scroll.x + x - paneX, pane.scroll.y + y - paneY);
}

async function pointOn(
  attempt: Attempt,
  { control, visible, lineage, widget }: Sighting,
): Promise<Point> {
  const [x, y] = centreOf(visible);
  const ticks = (control.role === 'checkbox' || control.role === 'radio') && visible[2] > 60;
  const point: Point = [ticks ? visible[0] + TICK_INSET : x, y];
  const inMenu = [...lineage, widget].some(({ modal }) => modal);
  const { reaches, move } = await attempt.input();
  const clear = async (): Promise<boolean> =>
    !isEmpty(visible) && reaches(attempt.window, point, inMenu);
  if (await clear()) return point;
  // What covers it may be a tooltip, which leaves when the pointer moves.
  if (!isEmpty(visible)) await attempt.prepare(() => move(point));
  if (await attempt.until(TOOLTIP_MS, clear)) return point;
  throw new Refusal(`“${control.name}” is covered by another window or off the screen.`);
}
