import { existsSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { type Entry, EVENT_VERSION, type Status, type TaskEvent } from '#vocabulary';
import { type Codec, createCodec } from './codec.ts';
import { inspectDatabase } from './database.ts';
import { explainFault, explaining } from './faults.ts';
import { findMasterKey, type KeyPlace, type MasterKey } from './master-key.ts';
import { openTaskKeys } from './task-keys.ts';

export interface JournalFiles {
  journal: string;
  /** Holds the master key where there is no keychain. */
  keyFile: string;
}

/** One line of history. */
export interface Summary {
  task: string;
  at: number;
  heard: string;
  /** The words were an agent's, and not the user's. */
  agent?: boolean;
  research?: boolean;
  /** Absent while the task runs. */
  status?: Status;
  message: string;
}

/** What can be known of a task without its key. */
export interface Head {
  task: string;
  at: number;
  status: Status | null;
  research: 0 | 1;
}

export interface Filter {
  /** List research tasks too. */
  withResearch?: boolean;
  status?: Status;
  /** Milliseconds since the epoch. */
  since?: number;
  until?: number;
}

export interface JournalReader {
  keyPlace: KeyPlace;
  /** Utterances' tasks: newest first, and read only as far as it is consumed. */
  list(filter?: Filter): IteratorObject<Summary>;
  /** Research tasks, in the same way. */
  research(): IteratorObject<Summary>;
  /** Of every task, newest first. */
  heads(): Head[];
  summary(task: string): Summary | undefined;
  /** Rises whenever anything is written or erased through this very connection. */
  revision(): number;
  read(task: string): Entry[];
  /** The utterances' tasks that have not ended. */
  unfinished(): string[];
  /** Reads every page of the file, and throws if one is damaged. */
  check(): void;
  close(): void;
}

export interface TaskRow {
  number: number;
  id: string;
  at: number;
  slot: number;
  status: Status | null;
  research: 0 | 1;
}

interface EventRow {
  sequence: number;
  at: number;
  request: number | null;
  version: number;
  body: Buffer;
}

/** Reads beside a running runtime, and changes nothing. Undefined if there is no journal yet. */
export async function openReader(files: JournalFiles): Promise<JournalReader | undefined> {
  if (!existsSync(files.journal)) return undefined;
  const { db, current } = explaining(files.journal, () => inspectDatabase(files.journal));
  try {
    if (!current) throw new Error('The journal needs an upgrade: run `sayso start` once.');
    const master = await findMasterKey(db, files.keyFile);
    if (master) return readerOf(db, master);
    return void db.close();
  } catch (error) {
    db.close();
    throw explainFault(error, files.journal);
  }
}

export function readerOf(db: Database, master: MasterKey): JournalReader {
  const keys = openTaskKeys(db, master.key);
  const taskById = db.prepare<[string], TaskRow>('SELECT * FROM tasks WHERE id = ?');
  const eventsOf = (order: string) =>
    db.prepare<[number], EventRow>(`SELECT * FROM events WHERE task = ? ORDER BY ${order}`);
  const [forwards, backwards] = [eventsOf('sequence'), eventsOf('sequence DESC')];
  const page = db.prepare<[object], TaskRow>(`
    SELECT * FROM tasks NOT INDEXED
    WHERE number < :before AND at >= :since AND at < :until AND (:status IS NULL OR status = :status)
      AND research <= :research
    ORDER BY number DESC LIMIT 50
  `);

  const research = db.prepare<[], TaskRow>(
    'SELECT * FROM tasks WHERE research = 1 ORDER BY number DESC',
  );
  const heads = db.prepare<[], Head>(
    'SELECT id AS task, at, status, research FROM tasks ORDER BY number DESC',
  );
  const changes = db.prepare<[], number>('SELECT total_changes()').pluck();

  // So that the writer cannot change a task's key between our reading it and the events.
  const atOneMoment = db.transaction((work: () => unknown) => work());

  function decoding<Value>(task: TaskRow, work: (codec: Codec) => Value): Value {
    try {
      return atOneMoment(() => work(createCodec(keys.read(task.slot, task.id)))) as Value;
    } catch (cause) {
      throw new Error(`Task ${task.id} is damaged, or was written by a newer Sayso.`, { cause });
    }
  }

  function summarise(task: TaskRow): Summary {
    const known = {
      task: task.id,
      at: task.at,
      status: task.status ?? undefined,
      ...(task.research === 1 && { research: true }),
    };
    try {
      return decoding(task, (codec) => {
        const first = eventOf(codec, forwards.get(task.number));
        const last = task.status ? eventOf(codec, backwards.get(task.number)) : undefined;
        const heard = 'text' in first ? first.text : '';
        const whose = 'agent' in first && first.agent ? { agent: true } : {};
        return {
          ...known,
          heard,
          ...whose,
          message: last?.type === 'task.ended' ? last.message : '',
        };
      });
    } catch (error) {
      // One damaged task must not hide the others.
      return { ...known, heard: '', message: (error as Error).message };
    }
  }

  return {
    keyPlace: master.place,
    *list({ status, since = 0, until = Infinity, withResearch = false } = {}) {
      for (let before = Infinity; ;) {
        const filter = {
          before,
          since,
          until,
          status: status ?? null,
          research: Number(withResearch),
        };
        const tasks = explaining(db.name, () => page.all(filter));
        if (tasks.length === 0) return;
        for (const task of tasks) yield summarise(task);
        before = tasks.at(-1)!.number;
      }
    },
    research: () => explaining(db.name, () => research.all().values().map(summarise)),
    heads: () => explaining(db.name, () => heads.all()),
    summary(id) {
      const task = explaining(db.name, () => taskById.get(id));
      return task && summarise(task);
    },
    revision: () => changes.get()!,
    read(id) {
      const task = explaining(db.name, () => taskById.get(id));
      if (!task) throw new Error(`The journal has no task "${id}".`);
      return decoding(task, (codec) =>
        forwards.all(task.number).map((row) => ({
          task: id,
          sequence: row.sequence,
          at: row.at,
          request: row.request ?? undefined,
          event: eventOf(codec, row),
        })),
      );
    },
    unfinished: () =>
      explaining(db.name, () =>
        db
          .prepare<[], string>('SELECT id FROM tasks WHERE status IS NULL AND NOT research')
          .pluck()
          .all(),
      ),
    check: () =>
      explaining(db.name, () => {
        if (db.pragma('quick_check', { simple: true }) === 'ok') return;
        throw Object.assign(new Error('quick_check failed'), { code: 'SQLITE_CORRUPT' });
      }),
    close: () => void db.close(),
  };
}

function eventOf(codec: Codec, row: EventRow | undefined): TaskEvent {
  if (row?.version !== EVENT_VERSION) throw new Error('An event is missing or of a later version.');
  return codec.decode(row.sequence, row.body);
}
