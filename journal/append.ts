import type { Database } from 'better-sqlite3';
import { type Entry, EVENT_VERSION, type TaskEvent } from '#vocabulary';
import { type Codec, createCodec } from './codec.ts';
import { conceal, leavesScreen, showsInterface, withoutScreen } from './conceal.ts';
import { emptyLog } from './forget.ts';
import type { JournalReader, TaskRow } from './reader.ts';
import type { TaskKeys } from './task-keys.ts';
import type { JournalWriter } from './writer.ts';

/** What is held in memory of a task that is being written. */
interface Open {
  number: number;
  codec: Codec;
  secret: boolean;
  /** It has seen Sayso's own window. */
  inward?: boolean;
}

const has = (entries: Entry[], type: TaskEvent['type']): boolean =>
  entries.some(({ event }) => event.type === type);

/** After these nothing writes a task, perhaps for good, so it may be forgotten. */
const RESTING = ['task.ended', 'authority.requested', 'research.paused'] as const;

export function createAppender(
  db: Database,
  keys: TaskKeys,
  reader: JournalReader,
): JournalWriter & { running(): string[] } {
  const addTask = db.prepare('INSERT INTO tasks (id, at, slot, research) VALUES (?, ?, ?, ?)');
  const findTask = db.prepare<[string], TaskRow>('SELECT * FROM tasks WHERE id = ?');
  const endTask = db.prepare('UPDATE tasks SET status = ? WHERE number = ?');
  const addEvent = db.prepare('INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)');
  const dropEvents = db.prepare('DELETE FROM events WHERE task = ?');
  const spend = db.prepare('INSERT OR IGNORE INTO spent_receipts VALUES (?, ?)');
  const openTasks = new Map<string, Open>();

  function begin({ task, at, event }: Entry): Open {
    const slot = keys.claim();
    const research = Number(event.type === 'research.requested');
    const number = Number(addTask.run(task, at, slot, research).lastInsertRowid);
    return { number, codec: createCodec(keys.renew(slot, task)), secret: false };
  }

  /** Writes the task so far again under a new key, so that no copy of the old can be read. */
  function rewrite(task: string, secret: boolean): Open {
    const earlier = reader.read(task);
    const { number, slot } = findTask.get(task)!;
    const codec = createCodec(keys.renew(slot, task));
    const open = { number, codec, secret: secret || has(earlier, 'secret.noticed') };
    dropEvents.run(number);
    write(open, earlier);
    return open;
  }

  function write(open: Open, entries: Entry[]): void {
    const { number, codec, secret } = open;
    for (const { sequence, at, request, event } of entries) {
      open.inward = showsInterface(event) || (open.inward && !leavesScreen(event));
      const kept = open.inward ? withoutScreen(event) : event;
      const body = codec.encode(sequence, secret ? conceal(kept) : kept);
      addEvent.run(number, sequence, at, request ?? null, EVENT_VERSION, body);
      if (event.type === 'task.ended') endTask.run(event.status, number);
    }
  }

  const commit = db.transaction((known: Open | undefined, entries: Entry[]): Open => {
    const first = entries[0]!;
    const noticed = has(entries, 'secret.noticed');
    let open = first.sequence === 0 ? { ...begin(first), secret: noticed } : known;
    if (!open || (noticed && !open.secret)) open = rewrite(first.task, noticed);
    write(open, entries);
    for (const { event } of entries) {
      if (event.type === 'step.started' && spend.run(open.number, event.receipt).changes === 0) {
        throw new Error(`Receipt ${event.receipt} of task ${first.task} is already spent.`);
      }
    }
    return open;
  });

  function append(entries: Entry[]): void {
    const task = entries[0]?.task;
    if (task === undefined) return;
    // If the commit fails, what is in memory no longer matches the file.
    const known = openTasks.get(task);
    openTasks.delete(task);

    const durable = has(entries, 'action.intended') || has(entries, 'step.started');
    if (durable) db.exec('PRAGMA synchronous = FULL');
    try {
      const open = commit(known, entries);
      if (!RESTING.some((type) => has(entries, type))) openTasks.set(task, open);
      if (open.secret && !known?.secret) emptyLog(db);
    } finally {
      if (durable) db.exec('PRAGMA synchronous = NORMAL');
    }
  }

  return { append, running: () => [...openTasks.keys()] };
}
