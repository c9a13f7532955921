import type { Action, Expectation, IntentOf, Tab } from '#vocabulary';
import { pick } from '../finding/pick.ts';
import {
  absent,
  type Decision,
  FIT,
  make,
  type Outcome,
  outcome,
  refuse,
  satisfied,
} from '../outcome.ts';
import { isVirtual } from '../search/virtual-list.ts';
import type { Situation } from '../situation.ts';
import { click } from './click.ts';

/** Chrome's own zoom levels. */
const ZOOMS = [0.25, 0.33, 0.5, 0.67, 0.75, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4, 5];

const doing = (summary: string, action: Action, expect: Expectation): Decision =>
  make({ purpose: 'finish', action, expect, summary });

export function navigate(
  { url, newTab }: IntentOf<'navigate'>,
  { observation }: Situation,
): Outcome {
  const summary = `go to ${url}`;
  if (observation.url === url && !newTab)
    return outcome(FIT.likely, satisfied(`You are already at ${url}.`));
  return outcome(
    FIT.likely,
    newTab
      ? doing(summary, { kind: 'newTab', url }, { kind: 'tab', is: 'active' })
      : doing(summary, { kind: 'navigate', url }, { kind: 'navigated' }),
  );
}

export const history = ({ go }: IntentOf<'history'>): Outcome =>
  outcome(
    FIT.likely,
    doing(
      go === 'reload' ? 'reload the page' : `go ${go}`,
      { kind: 'history', go },
      { kind: 'navigated' },
    ),
  );

export const newTab = (): Outcome =>
  outcome(FIT.likely, doing('open a tab', { kind: 'newTab' }, { kind: 'tab', is: 'active' }));

export function tab({ go, which }: IntentOf<'tab'>, situation: Situation): Outcome {
  const { tabs = [] } = situation.observation;
  const use = ({ id, title, active }: Tab): Decision =>
    go === 'switch' && active
      ? satisfied(`“${title}” is already in front.`)
      : doing(
          `${go === 'close' ? 'close' : 'switch to'} the tab “${title}”`,
          { kind: 'tab', go, tab: id },
          { kind: 'tab', tab: id, is: go === 'close' ? 'closed' : 'active' },
        );

  const current = tabs.findIndex(({ active }) => active);
  const offsets = new Map([
    ['', 0],
    ['this', 0],
    ['current', 0],
    ['next', 1],
    ['previous', -1],
    ['other', tabs.length === 2 ? 1 : NaN],
  ]);
  const offset = offsets.get(which.toLowerCase().replace(/^the\b ?/, ''));
  const neighbour =
    offset === undefined || (offset !== 0 && tabs.length < 2)
      ? undefined
      : tabs[(current + offset + tabs.length) % tabs.length];
  if (neighbour) return outcome(offset === 0 ? FIT.likely : FIT.fair, use(neighbour));

  // With one tab, "the second tab" or "the billing tab" can only be a tab of the page.
  if (tabs.length < 2)
    return go === 'switch'
      ? click({ kind: 'click', target: `${which} tab`, verb: 'go', gesture: 'single' }, situation)
      : absent(`There is no tab that fits “${which}”.`);
  const items = tabs.map((each) => ({
    ...each,
    key: each.id,
    label: each.title,
    hints: [URL.parse(each.url)?.hostname ?? ''],
  }));
  const found = [which, `number ${which}`].map((words) =>
    pick(situation, { words, items, noun: 'tab' }, use),
  );
  const best = found.find(({ fit }) => fit > 0) ?? found[0]!;
  return { ...best, fit: best.fit * 0.75 };
}

export function zoom(
  { to }: IntentOf<'zoom'>,
  { observation: { zoom: now = 1 } }: Situation,
): Outcome {
  const stepped =
    to === 'in'
      ? ZOOMS.find((level) => level > now + 0.01)
      : ZOOMS.findLast((level) => level < now - 0.01);
  const factor = typeof to === 'number' ? to : stepped;
  if (factor === undefined || factor < 0.25 || factor > 5)
    return outcome(FIT.likely, refuse('The zoom goes from 25% to 500%.'));
  return outcome(
    FIT.likely,
    doing(
      `zoom to ${Math.round(factor * 100)}%`,
      { kind: 'zoom', factor },
      { kind: 'zoomed', factor },
    ),
  );
}

export function findText({ text }: IntentOf<'find'>, { scene, step }: Situation): Outcome {
  // The browser cannot find a row that its list has not drawn, but scrolling to it can.
  const mayBeUndrawn =
    step.readings.some(({ kind }) => kind === 'reveal') &&
    scene.controls.some((pane) => isVirtual(pane, scene));
  if (mayBeUndrawn) return absent(`“${text}” is not in the list.`);
  return outcome(
    FIT.fallback,
    doing(`find “${text}”`, { kind: 'find', text }, { kind: 'nothing' }),
  );
}
