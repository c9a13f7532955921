import type { Box, Control, Observation, Window } from '#vocabulary';
import { confirmed, type Expected, UNVERIFIABLE, type Verdict, verdictOf } from './verdict.ts';

/** Menu bars, docks and a terminal's whole rows keep a window this far from where it was put. */
const PLACE_SLACK = 40;

export function judgeDesktop(
  expect: Expected<'app' | 'window' | 'titled'>,
  before: Observation,
  { windows, apps = [] }: Observation,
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
    const runs =
      expect.kind === 'app' && apps.some(({ id, running }) => running && id === expect.app);
    return verdictOf(
      meant.length === 0 && !runs,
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

const focusOf = ({ controls }: Observation): Control | undefined =>
  controls.findLast(({ focused }) => focused);

const takesALine = (control: Control | undefined): control is Control =>
  control?.editable === true && !control.multiline && control.role !== 'cell';

export function judgePrompt({ besides }: Expected<'prompt'>, after: Observation): Verdict {
  const field = focusOf(after);
  return verdictOf(takesALine(field) && field.id !== besides, 'it asks', 'It asked nothing.');
}

/** That its menu has closed is no sign yet of what a command opens. */
export function judgeOpening(before: Observation, after: Observation): Verdict {
  if (after.document !== before.document && after.title) return confirmed('another window came up');
  const isNew = ({ id }: Control): boolean => !before.controls.some((old) => old.id === id);
  const opened = after.controls.find(
    (control) =>
      isNew(control) && !control.obstacle && (control.role === 'dialog' || takesALine(control)),
  );
  return opened ? confirmed(`a ${opened.role} came up`) : UNVERIFIABLE;
}

const isAt = (box: Box, aim: Box): boolean =>
  box.every(
    (side, index) => Math.abs(side - (aim[index] ?? 0)) <= PLACE_SLACK * (index < 2 ? 1 : 3),
  );
