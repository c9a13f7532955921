import type { Action, ChangeOf, Expectation } from '#vocabulary';
import { changing } from '../desktop/windows.ts';
import { type Decision, make, widen } from '../outcome.ts';
import type { Situation } from '../situation.ts';

type FrameChange = ChangeOf<'page' | 'zoom' | 'tab' | 'window'>;

const COMMANDS = { normal: 'restore', minimised: 'minimise', maximised: 'maximise' } as const;

/** Reverses a change to what holds the content. Nothing if that is no longer as Sayso left it. */
export function undoFrame(
  change: FrameChange,
  { observation, reach }: Situation,
): Decision | undefined {
  const { summary } = change;
  const doing = (action: Action, expect: Expectation): Decision =>
    make({ purpose: 'finish', action, expect, summary });
  const isSamePage = observation.document === change.document;
  const inFront = observation.tabs?.find(({ active }) => active)?.id;

  switch (change.kind) {
    case 'page': {
      // Its `document` proves nothing, since the page may have been seen while it was still loading.
      if (inFront !== change.tab || observation.url !== change.url) return undefined;
      return doing(
        { kind: 'history', go: change.went === 'back' ? 'forward' : 'back' },
        { kind: 'navigated' },
      );
    }
    case 'zoom':
      if (!isSamePage || observation.zoom !== change.is) return undefined;
      return doing({ kind: 'zoom', factor: change.was }, { kind: 'zoomed', factor: change.was });
    case 'tab': {
      const tab = observation.tabs?.find(({ id }) => id === change.was.id)?.id;
      if (!tab || inFront !== change.is.id) return undefined;
      return doing({ kind: 'tab', go: 'switch', tab }, { kind: 'tab', tab, is: 'active' });
    }
    case 'window': {
      if (!observation.windows && reach === 'named') return widen('everything');
      const { was, is } = change;
      const now = observation.windows?.find(({ id }) => id === is.id);
      if (!now || now.state !== is.state || now.box.join() !== is.box.join()) return undefined;
      if (was.state !== now.state) return changing(now, COMMANDS[was.state]);
      return doing(
        { kind: 'placeWindow', window: now.id, box: was.box },
        { kind: 'window', window: now.id, is: was.box },
      );
    }
  }
}
