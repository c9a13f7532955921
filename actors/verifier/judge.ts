import type { Expectation, Observation } from '#vocabulary';
import { judgeControl } from './control.ts';
import { judgeDesktop, judgeOpening, judgePrompt } from './desktop.ts';
import { find, isShown, judgeAppearance, judgeKeys, judgeReaction } from './reaction.ts';
import { type Expected, UNVERIFIABLE, type Verdict, verdictOf } from './verdict.ts';

/** Whether one fresh observation shows the effect that an action was meant to have. */
export function judge(expect: Expectation, before: Observation, after: Observation): Verdict {
  switch (expect.kind) {
    case 'nothing':
      return UNVERIFIABLE;
    case 'reaction':
      return judgeReaction(expect.id, before, after);
    case 'keyed':
      return judgeKeys(expect.id, before, after);
    case 'appears':
      return judgeAppearance(expect, after);
    case 'navigated': {
      const moved = after.document !== before.document || after.url !== before.url;
      if (moved && after.unreadable) return UNVERIFIABLE;
      return verdictOf(moved, 'the page navigated', 'The page did not change.');
    }
    case 'tab':
      return judgeTab(expect, before, after);
    case 'zoomed': {
      const holds = Math.abs((after.zoom ?? 1) - expect.factor) < 0.005;
      return verdictOf(holds, 'the zoom changed', 'The zoom did not change.');
    }
    case 'app':
    case 'window':
    case 'titled':
      return judgeDesktop(expect, before, after);
    case 'prompt':
      return judgePrompt(expect, after);
    case 'opens':
      return judgeOpening(before, after);
    case 'gone': {
      const gone = after.document !== before.document || !isShown(find(after, expect.id));
      return verdictOf(gone, 'it is gone', 'It is still there.');
    }
    default: {
      // A control that was replaced proves nothing, however like the old one it looks.
      const now = after.document === before.document ? find(after, expect.id) : undefined;
      return now ? judgeControl(expect, now, find(before, expect.id)) : UNVERIFIABLE;
    }
  }
}

function judgeTab({ tab, is }: Expected<'tab'>, before: Observation, after: Observation): Verdict {
  if (!after.tabs) return UNVERIFIABLE;
  const isMeant = (id: string): boolean =>
    tab === undefined ? !before.tabs?.some((old) => old.id === id) : id === tab;
  const found = after.tabs.find(({ id }) => isMeant(id));
  const holds = is === 'closed' ? !found : found?.active === true;
  return verdictOf(holds, `the tab is ${is}`, `The tab did not become ${is}.`);
}
