import { setTimeout as sleep } from 'node:timers/promises';
import type { Camera, Mark, Photograph, Surface } from '#contract';
import type { Box, Control, Observation } from '#vocabulary';
import type { RunningEyesight } from './start-eyesight.ts';
import { refused } from './refused.ts';

/** How long an app is given to paint what the marks covered. */
const REPAINT_MS = 100;
const MARK_SIDE = 18;
const NAMED =
  /^(button|link|checkbox|radio|switch|textbox|combobox|slider|tab|menuitem|clickable)$/;

/**
 * Lays the pixel Surface over another, which takes its photographs and sends its clicks. Only a
 * look with the reach `pixels` is answered from pixels.
 */
export function withPixels(
  beneath: Surface & Camera,
  eyesight: RunningEyesight,
  isAllowed: () => boolean,
): Surface {
  let seen: { surface: Observation['surface']; boxes: Map<string, Box> } | undefined;
  let marks: Mark[] = [];

  async function photograph(): Promise<Photograph> {
    if (!isAllowed()) throw new Error('Screen access is off.');
    if (marks.length === 0) return beneath.photograph();
    await beneath.mark([]);
    await sleep(REPAINT_MS);
    return beneath.photograph().finally(() => beneath.mark(marks));
  }

  async function observePixels(words: string[]): Promise<Observation> {
    const own = await beneath.observe({ reach: 'visible', words, include: [] });
    const { document, title, url, framed, controls: tree } = own;
    const page = tree[0]!;
    // What the tree names comes along as text: it helps to say where, and is never clicked from here.
    const landmarks = tree
      .filter(({ role, name, obstacle }) => name && !obstacle && NAMED.test(role))
      .map(({ id, name, box }): Control => ({ id, role: 'text', name, box }));
    const observation = (labels: Control[], unreadable?: string): Observation => {
      const inside = [...landmarks, ...labels].map((each) => ({ ...each, parent: page.id }));
      const controls = [page, ...inside];
      return { surface: 'pixels', document, title, url, framed, controls, unreadable };
    };
    try {
      const labels = await eyesight.see({ photograph: await photograph(), document, tree, words });
      seen = { surface: own.surface, boxes: new Map(labels.map(({ id, box }) => [id, box])) };
      return observation(labels);
    } catch (error) {
      return observation([], `The screen’s pixels cannot be read. ${(error as Error).message}`);
    }
  }

  /** The Surface beneath knows no label, so its number is drawn as a small cell before it. */
  function placed(mark: Mark): Mark {
    const box = 'id' in mark && seen?.boxes.get(mark.id);
    if (!box) return mark;
    const cell: Box = [Math.max(0, box[0] - MARK_SIDE), box[1], MARK_SIDE, MARK_SIDE];
    return { cell, label: mark.label };
  }

  return {
    async observe(look) {
      if (look.reach === 'pixels') return observePixels(look.words);
      const observation = await beneath.observe(look);
      return isAllowed() ? { ...observation, hasPixels: true } : observation;
    },
    async act(order, stop) {
      const { surface, document, action } = order;
      if (surface !== 'pixels') return beneath.act(order, stop);
      if (!seen || action.kind !== 'click')
        return refused('What is known only from pixels can only be clicked.');
      const { target, gesture } = action;
      const at = await photograph()
        .then((now) => eyesight.aim(now, target.id))
        .catch((error: Error) => error);
      if (at instanceof Error) return refused(at.message);
      if (!at) return refused(`The screen changed at “${target.name}”.`, true);
      const point = { kind: 'point', at, gesture, inWindow: true } as const;
      return beneath.act({ surface: seen.surface, document, action: point }, stop);
    },
    mark: (wanted) => beneath.mark((marks = wanted.map(placed))),
  };
}
