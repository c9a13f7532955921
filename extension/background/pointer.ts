import type { ActionOf, Target } from '#vocabulary';
import { type Aiming, type Command, frameIdOf } from '../frame-api.ts';
import type { Point } from '../geometry.ts';
import { stale } from '../refusal.ts';
import { guarded } from './guarded.ts';
import type { Hand } from './hand.ts';

/** Drag libraries start only after some travel, and pick the drop zone from later moves. */
const DRAG_STEPS = 12;
/** Well within the time for which a frame guards a press. */
const ROUTING_PATIENCE_MS = 800;
const LEFT_HELD = { button: 'left', buttons: 1 };

const mouse = (type: string, point: Point, details = {}): Command => [
  'Input.dispatchMouseEvent',
  { type, ...point, ...details },
];

interface Located {
  /** In the top frame's viewport. */
  point: Point;
  /** The target's frame and all that hold it. */
  frameIds: number[];
  scrolled?: boolean;
}

async function locate(hand: Hand, aiming: Aiming): Promise<Located> {
  const { target, press } = aiming;
  const aim = await hand.frame(target)('aim', aiming);
  const frameIds = [frameIdOf(target.id)];
  let { point } = aim;
  while (frameIds[0] !== 0) {
    const holder = hand.tab.frames.holders.get(frameIds[0]!);
    if (!holder) throw stale('Its frame has gone.');
    const guard = press && !aim.hoverFirst;
    const request = { slot: holder.slot, point, press: guard, scrolled: aim.scrolled };
    point = await hand.frame(holder.frameId)('relay', request);
    frameIds.unshift(holder.frameId);
  }
  hand.aimed.origin = { x: point.x - aim.point.x, y: point.y - aim.point.y };
  const mayStray = frameIds.length > 1 || (aim.scrolled && hand.tab.frames.holders.size > 0);
  if (press && mayStray && !aim.hoverFirst) await untilRouted(hand, point, frameIds);
  if (!aim.hoverFirst) return { point, frameIds, scrolled: aim.scrolled };
  await hand.move(mouse('mouseMoved', point));
  return locate(hand, { ...aiming, hovered: (aiming.hovered ?? 0) + 1 });
}

/**
 * Chrome routes input among frames by where they were last drawn, which lags behind a scroll. A
 * press that strayed into an unguarded frame could not be swallowed, so a move goes first.
 */
async function untilRouted(hand: Hand, point: Point, frameIds: number[]): Promise<void> {
  for (const end = Date.now() + ROUTING_PATIENCE_MS; Date.now() < end;) {
    await hand.move(mouse('mouseMoved', point));
    if (await hand.frame(frameIds.at(-1)!)('feelsPointer')) return;
  }
  await Promise.allSettled(frameIds.map((id) => hand.frame(id)('settle')));
  throw stale('Its frame is not on screen yet.');
}

export async function click(
  hand: Hand,
  target: Target,
  gesture: ActionOf<'click'>['gesture'],
): Promise<void> {
  const { point, frameIds } = await locate(hand, { target, press: true });
  await guarded(hand, frameIds, () => hand.input(...clicking(point, gesture)));
}

function clicking(point: Point, gesture: ActionOf<'click'>['gesture']): Command[] {
  const held = gesture === 'right' ? { button: 'right', buttons: 2 } : LEFT_HELD;
  const clicks = (gesture === 'double' ? [1, 2] : [1]).flatMap((clickCount) => [
    mouse('mousePressed', point, { ...held, clickCount, force: 0.5 }),
    mouse('mouseReleased', point, { button: held.button, clickCount }),
  ]);
  // Chrome holds a lone move until the next frame; the press behind it flushes it at once.
  return [mouse('mouseMoved', point), ...clicks];
}

/** The user chose the place by eye, so there is no target to check: only that the page is the same. */
export async function pointAt(hand: Hand, { at, from, gesture }: ActionOf<'point'>): Promise<void> {
  await hand.frame(0)('settle');
  const to = { x: at[0], y: at[1] };
  if (from) return carry(hand, { point: { x: from[0], y: from[1] }, frameIds: [] }, async () => to);
  await hand.input(...clicking(to, gesture));
}

export async function hover(hand: Hand, target: Target): Promise<void> {
  const { point } = await locate(hand, { target, press: false });
  await hand.input(mouse('mouseMoved', point));
}

export async function drag(hand: Hand, { target, onto, edge }: ActionOf<'drag'>): Promise<void> {
  const landing = { target: onto, press: false, drop: edge && { edge, dragged: target.id } };
  const { point: planned } = await locate(hand, landing);
  const start = await locate(hand, { target, press: true });
  await carry(hand, start, async () =>
    start.scrolled ? (await locate(hand, landing)).point : planned,
  );
}

async function carry(hand: Hand, start: Located, destination: () => Promise<Point>): Promise<void> {
  const { point: from, frameIds } = start;
  const grip = { ...LEFT_HELD, clickCount: 1, force: 0.5 };
  let letGoAt = from;
  let holding = false;
  try {
    await guarded(hand, frameIds, async () => {
      await hand.move(mouse('mouseMoved', from));
      const pressed = hand.input(mouse('mousePressed', from, grip));
      holding = hand.sent();
      await pressed;
    });
    const to = await destination();
    for (let step = 1; step <= DRAG_STEPS + 1; step++) {
      const share = Math.min(step / DRAG_STEPS, 1);
      const at = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      await hand.input(mouse('mouseMoved', at, LEFT_HELD));
    }
    letGoAt = to;
  } finally {
    // A drag that is cut short is let go where it began, even after Stop.
    const release = [
      mouse('mouseMoved', letGoAt, LEFT_HELD),
      mouse('mouseReleased', letGoAt, { button: 'left', clickCount: 1 }),
    ];
    const send = async (): Promise<void> => {
      for (const command of release) await hand.tab.devtools.send(...command);
    };
    if (holding) await hand.tab.devtools.unlessDialog(send());
  }
}
