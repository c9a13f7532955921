import type { FrameApi } from '../frame-api.ts';
import { aim, relay } from './act/aim.ts';
import { apply } from './act/apply.ts';
import { focus, paste, place } from './act/caret.ts';
import { find } from './act/find.ts';
import { imitate } from './act/imitate.ts';
import { createMarks } from './act/marks.ts';
import { styleButton } from './act/style-button.ts';
import type { Page } from './page.ts';
import { view } from './read/view.ts';

export function createFrameApi(page: Page): FrameApi {
  return {
    observe: (look) => view(page, look),
    aim: (request) => aim(page, request),
    relay: (request) => relay(page, request),
    feelsPointer: page.guard.felt,
    settle: page.guard.lift,
    focus: async (target) => void (await focus(page, target)),
    place: (placement) => place(page, placement),
    paste,
    styleButton: ({ target, style }) => styleButton(page, target, style),
    apply: (action) => apply(page, action),
    imitate: (request) => imitate(page, request),
    find,
    mark: createMarks(page),
  };
}
