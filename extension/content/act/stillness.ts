import type { Box } from '#vocabulary';
import { boxOf } from '../dom/box.ts';
import { holds, rootOf } from '../dom/flat-tree.ts';
import { isTransition } from '../read/busy.ts';

const PATIENCE_MS = 800;
/** A hidden or throttled frame draws nothing. */
const LONGEST_FRAME_MS = 100;

export const nextFrame = (): Promise<unknown> =>
  new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, LONGEST_FRAME_MS);
  });

/** Waits, briefly, until a node has stopped moving. One that is where it was seen costs no wait. */
export async function untilStill(node: Node, seenAt: Box | undefined): Promise<void> {
  const isCarried = (): boolean =>
    [...new Set([document, rootOf(node)])]
      .flatMap((root) => root.getAnimations())
      .some((each) => isTransition(each) && carries(each, node));

  let before = seenAt?.join();
  await waitWhile(() => {
    const [then, now] = [before, (before = boxOf(node).join())];
    return now !== (then ?? now) || isCarried();
  });
}

export async function waitWhile(isChanging: () => boolean): Promise<void> {
  const end = performance.now() + PATIENCE_MS;
  while (performance.now() < end && isChanging()) await nextFrame();
}

function carries({ effect }: Animation, node: Node): boolean {
  const { target } = effect as KeyframeEffect;
  return target !== null && holds(target, node);
}
