import type { Box, Observation, Window } from '#vocabulary';
import { confirmed, type Expected, UNVERIFIABLE, type Verdict, verdictOf } from './verdict.ts';

/** Menu bars, docks and a terminal's whole rows keep a window this far from where it was put. */
const PLACE_SLACK = 40;

export function judgeDesktop(
  expect: Expected<'app' | 'window' | 'titled'>,
  before: Observation,
  { windows }: Observation,
): Verdict {
  if (!windows) return UNVERIFIABLE;
  const earlier = ({ id }: Window): Window | undefined =>
    before.windows?.find((old) => old.id === id);
  const front = windows.find(({ active }) => active);
  if (expect.kind === 'titled') {
    // File managers need not put the folder in their title, so its absence proves nothing.
    const shows = front?.title.toLowerCase().includes(expect.text.toLowerCase());
    const isNew = front && (earlier(front)?.title !== front.title || !earlier(front)?.active);
    return shows && isNew ? confirmed('its window came up') : UNVERIFIABLE;
  }

  const { is } = expect;
  const meant = windows.filter(({ app, id }) =>
    expect.kind === 'app' ? app === expect.app : id === expect.window,
  );
  if (is === 'closed') {
    const asks = windows.some((window) => !earlier(window) && window.app === meant[0]?.app);
    if (asks) return UNVERIFIABLE;
    return verdictOf(
      meant.length === 0,
      `the ${expect.kind} closed`,
      `The ${expect.kind} stayed open.`,
    );
  }
  const holds = meant.some((window) =>
    Array.isArray(is)
      ? isAt(window.box, is)
      : is === 'active'
        ? window.active
        : window.state === is,
  );
  const otherwise = is === 'active' ? 'come to the front' : 'take that place or size';
  return verdictOf(
    holds,
    `the ${expect.kind} is as asked`,
    `The ${expect.kind} did not ${otherwise}.`,
  );
}

const isAt = (box: Box, aim: Box): boolean =>
  box.every(
    (side, index) => Math.abs(side - (aim[index] ?? 0)) <= PLACE_SLACK * (index < 2 ? 1 : 3),
  );
