import { act } from './act.ts';
import type { DesktopApi } from './api.ts';
import { isEmpty } from './boxes.ts';
import { observe, survey } from './observe.ts';
import type { Label, Platform } from './platform.ts';
import { createSight } from './sight.ts';

/** The desktop Surface, on either platform. */
export function createDesktop(platform: Platform): DesktopApi {
  const sight = createSight(platform);
  let acting = new AbortController();
  return {
    async observe(look) {
      const obstruction = await platform.obstruction();
      if (obstruction) throw new Error(`${obstruction.problem} ${obstruction.remedy}`);
      return observe(look, platform, sight);
    },
    async photograph() {
      const window = await platform.windows.front();
      if (!window) throw new Error('No window is in front.');
      if (!platform.photograph) throw new Error('This desktop does not allow it.');
      return platform.photograph(window);
    },
    survey: () => survey(platform),
    covers: (pid) => platform.windows.covers?.(pid) ?? false,
    async act(order) {
      const { signal: stop } = (acting = new AbortController());
      // Without permission, macOS drops input and reports no error.
      const obstruction = await platform.obstruction();
      if (obstruction) return { status: 'refused', reason: obstruction.problem, stale: false };
      return act(order, { platform, sight, stop }).finally(sight.distrust);
    },
    stop: () => acting.abort(),
    async mark(marks) {
      const labels = marks.flatMap((mark): Label[] => {
        if ('cell' in mark) return [{ text: mark.label, box: mark.cell, outlined: true }];
        const { id, label } = mark;
        const box = sight.recall(id)?.visible;
        return box && !isEmpty(box) ? [{ text: label, box }] : [];
      });
      platform.draw?.(labels);
      return labels;
    },
  };
}
