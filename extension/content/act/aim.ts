import type { Target } from '#vocabulary';
import type { Aim, Aiming, FrameApi } from '../../frame-api.ts';
import { centreOf, intersection, type Point } from '../../geometry.ts';
import { Refusal, stale } from '../../refusal.ts';
import { boxOf, isSpeck, viewportBox } from '../dom/box.ts';
import { ancestorsOf, elementAt, elementOf } from '../dom/flat-tree.ts';
import { KEY } from '../index/keys.ts';
import type { Page } from '../page.ts';
import { isBusy } from '../read/busy.ts';
import type { Sight } from '../read/sight.ts';
import { contentBoxOf } from '../read/view.ts';
import { dropPoint } from './drop-point.ts';
import { pointOn, receiverOf } from './hit-test.ts';
import { called, recheck } from './recheck.ts';
import { nextFrame, untilStill, waitWhile } from './stillness.ts';

/** A menu that opens on hover may hold another. */
const MOST_HOVERS = 3;

/** Scrolling just enough may leave a thing under a fixed header; its middle is clear of those. */
export const scrollTo = (element: Element): void =>
  element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });

export async function aim(page: Page, aiming: Aiming): Promise<Aim> {
  const { target, drop } = aiming;
  const found = await aimAt(page, aiming);
  const onto = drop && !found.hoverFirst && page.ids.find(target.id);
  return onto
    ? { ...found, point: dropPoint(onto, drop.edge, page.ids.find(drop.dragged)) }
    : found;
}

async function aimAt(page: Page, { target, press, hovered = 0 }: Aiming): Promise<Aim> {
  const node = page.ids.find(target.id);
  const seen = node && page.lastSeen.get(node);
  if (hovered) await nextFrame();
  if (seen?.face.isConnected)
    await untilStill(seen.face, target.role === 'text' ? undefined : seen.box);

  let sight = recheck(page, target);
  if (sight.control.obstacle === 'hover' && hovered < MOST_HOVERS)
    return aimNear(elementOf(sight.face));
  const receives = receiverOf(page, sight);
  let point = sight.control.obstacle === 'offscreen' ? undefined : pointOn(sight, receives);
  if (point) {
    if (press) page.guard.press(receives);
    return { point };
  }

  scrollTo(elementOf(sight.face));
  point = needsRedraw(page, sight) ? undefined : pointOn(sight, receives);
  if (!point) {
    await nextFrame();
    // What covers it may be on its way out.
    await waitWhile(() => isBusy(page));
    await nextFrame();
    point = pointOn((sight = recheck(page, target)), receives);
  }
  if (!point) throw new Refusal(`${called(target)} is covered by something else.`);
  // A virtual list may yet answer the scroll by giving the element to another record.
  if (press) page.guard.press((hit) => receives(hit) && isUnchanged(page, target));
  return { point, scrolled: true };
}

/** Chrome routes input among frames by where they were last drawn; panes redraw after a scroll. */
const needsRedraw = ({ index }: Page, { face }: Sight): boolean =>
  index.lexicon.having(KEY.frame).size > 0 ||
  ancestorsOf(face).some((up) => up !== document.scrollingElement && up.scrollTop > 0);

function isUnchanged(page: Page, target: Target): boolean {
  try {
    return recheck(page, target) !== undefined;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Where to hover so that a hidden element shows. */
async function aimNear(hidden: Element): Promise<Aim> {
  const holder = [hidden, ...ancestorsOf(hidden)].find(
    (up) => up.checkVisibility({ visibilityProperty: true }) && !isSpeck(boxOf(up)),
  )!;
  const { x, y } = centreOf(boxOf(holder));
  const scrolled = !holder.contains(document.elementFromPoint(x, y));
  if (scrolled) scrollTo(holder);
  return {
    point: centreOf(intersection(boxOf(holder), viewportBox())),
    hoverFirst: true,
    scrolled,
  };
}

export async function relay(page: Page, request: Parameters<FrameApi['relay']>[0]): Promise<Point> {
  const frame = page.ids.find(request.slot);
  if (!(frame instanceof HTMLElement)) throw stale('Its frame has gone.');
  const translate = (): Point => {
    const { inner, size } = contentBoxOf(frame);
    const scale = inner[2] / size[0];
    return { x: inner[0] + request.point.x * scale, y: inner[1] + request.point.y * scale };
  };
  const isClear = ({ x, y }: Point): boolean => elementAt(x, y) === frame;

  const blocked = !isClear(translate());
  if (blocked) scrollTo(frame);
  if (!isClear(translate()))
    scrollBy({ top: translate().y - innerHeight / 2, behavior: 'instant' });
  // Chrome routes input to a frame by where it was last drawn.
  if (blocked || request.scrolled) for (let frames = 0; frames < 3; frames++) await nextFrame();
  await untilStill(frame, undefined);
  const point = translate();
  if (!isClear(point)) throw new Refusal('Its frame is covered by something else.');
  // A press that reaches this frame has missed the one inside it.
  if (request.press) page.guard.press(() => false);
  return point;
}
