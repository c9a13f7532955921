import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import stringify from 'json-stringify-pretty-compact';
import { z } from 'zod';
import { Control, EVENT_VERSION, Observation, TaskEvent } from '#vocabulary';
import type { Recording } from './recording.ts';

/** Stands for the controls at these positions, inclusive, in the file's previous observation. */
const Run = z.tuple([z.int(), z.int()]);
type Run = z.infer<typeof Run>;

const Abridged = z.object({
  type: z.literal('surface.observed'),
  observation: Observation.extend({ controls: z.array(z.union([Run, Control])) }),
});

const Fixture = z.object({
  sayso: z.literal(EVENT_VERSION),
  tasks: z.array(
    z.object({
      task: z.string(),
      turns: z
        .array(
          z.object({
            ms: z.number(),
            answer: z.boolean(),
            events: z.array(z.union([Abridged, TaskEvent])).min(1),
          }),
        )
        .min(1),
    }),
  ),
});

/** Tasks as JSON for people to read. A control is written out only when it has changed. */
export function writeFixture(recordings: Recording[]): string {
  let previous: Control[] = [];
  const tasks = mapEvents(recordings, (event) => {
    if (event.type !== 'surface.observed') return event;
    const controls = abridge(event.observation.controls, previous);
    previous = event.observation.controls;
    return { ...event, observation: { ...event.observation, controls } };
  });
  return `${stringify({ sayso: EVENT_VERSION, tasks }, { maxLength: 240, indent: 1 })}\n`;
}

export function readFixture(file: string): Recording[] {
  const parsed = Fixture.safeParse(readJson(file));
  if (!parsed.success) {
    const where = parsed.error.issues[0]?.path.join('.') || 'the top';
    throw new Error(`${file} is not an export that this Sayso can read (at ${where}).`);
  }
  let previous: Control[] = [];
  return mapEvents(parsed.data.tasks, (event): TaskEvent => {
    if (event.type !== 'surface.observed') return event;
    previous = event.observation.controls.flatMap((item) =>
      Array.isArray(item) ? previous.slice(item[0], item[1] + 1) : item,
    );
    return { ...event, observation: { ...event.observation, controls: previous } };
  });
}

function readJson(file: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (cause) {
    throw new Error(`${file} cannot be read as JSON.`, { cause });
  }
}

export function mapEvents<From, To>(
  tasks: { task: string; turns: { ms: number; answer: boolean; events: From[] }[] }[],
  change: (event: From) => To,
) {
  return tasks.map(({ task, turns }) => ({
    task,
    turns: turns.map((turn) => ({ ...turn, events: turn.events.map(change) })),
  }));
}

function abridge(controls: Control[], previous: Control[]): (Control | Run)[] {
  const positions = new Map(previous.map(({ id }, position) => [id, position]));
  const items: (Control | Run)[] = [];
  for (const control of controls) {
    const position = positions.get(control.id) ?? -1;
    const last = items.at(-1);
    if (!isDeepStrictEqual(control, previous[position])) items.push(control);
    else if (Array.isArray(last) && last[1] === position - 1) last[1] = position;
    else items.push([position, position]);
  }
  return items;
}
