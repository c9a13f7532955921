// Small, valid events for tests that need a task but no screen.
import { randomBytes } from 'node:crypto';
import type { Control, Entry, Move, Observation, TaskEvent } from '#vocabulary';

export const typed = (text: string): TaskEvent => ({
  type: 'utterance.typed',
  text,
  handsFree: false,
  dryRun: false,
  review: 'risky',
  today: '2027-01-31',
});

export function screen(names: string[], checked = false): Observation {
  const boxes = names.map((name, row): Control => ({
    id: `c${row}`,
    parent: 'page',
    role: 'checkbox',
    name,
    box: [10, 30 * row, 200, 24],
    checked: checked && row === 0,
  }));
  const page: Control = { id: 'page', role: 'page', name: 'Form', box: [0, 0, 1280, 800] };
  return { surface: 'browser', document: 'd1', title: 'Form', controls: [page, ...boxes] };
}

export const tick = (name: string): Move => ({
  purpose: 'finish',
  action: { kind: 'click', target: { id: 'c0', role: 'checkbox', name }, gesture: 'single' },
  expect: { kind: 'state', id: 'c0', state: 'checked', is: true },
  summary: `tick “${name}”`,
});

export const planOf = (...targets: string[]): TaskEvent => ({
  type: 'plan.proposed',
  steps: targets.map((target) => ({
    said: `check ${target}`,
    readings: [{ kind: 'toggle', target, on: true }],
  })),
  recalled: {},
});

/** The turns of a task that ticks the first of these boxes. */
export const tickingTask = ([name = '', ...others]: string[]): TaskEvent[][] => [
  [typed(`check ${name}`)],
  [{ type: 'task.started' }],
  [{ type: 'surface.observed', observation: screen([name, ...others]) }],
  [planOf(name)],
  [{ type: 'target.resolved', move: tick(name), candidates: [] }],
  [{ type: 'action.intended', action: tick(name).action }],
  [{ type: 'action.delivered' }],
  [
    { type: 'surface.observed', observation: screen([name, ...others], true) },
    { type: 'outcome.confirmed', evidence: 'it is checked' },
  ],
  [{ type: 'task.ended', status: 'verified', message: `Done: tick “${name}”.` }],
];

const OWN = /^(utterance|task)\.|^action\.intended$/;

/** Commits turns as the kernel would, and returns what was written. */
export function write(
  journal: { append(entries: Entry[]): void },
  turns: TaskEvent[][],
  at = Date.now(),
): Entry[] {
  const task = randomBytes(6).toString('hex');
  const written: Entry[] = [];
  for (const events of turns) {
    const start = written.length;
    const request = OWN.test(events[0]!.type) ? undefined : start - 1;
    const entries = events.map((event, n) => ({ task, sequence: start + n, at, request, event }));
    journal.append(entries);
    written.push(...entries);
  }
  return written;
}
