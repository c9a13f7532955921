import type { Database } from 'better-sqlite3';
import { Lesson } from '#vocabulary';
import { seal, unseal } from './cipher.ts';
import { explaining } from './faults.ts';
import { emptyLog, type Forgettable } from './forget.ts';
import type { TaskKeys } from './task-keys.ts';

/** What Sayso has learned. It is kept, encrypted and erased as the tasks are. */
export interface Lessons {
  /** Oldest first. It is the same array until something changes. */
  all(): readonly Lesson[];
  /** Each replaces any lesson of its id. All are kept, or none. */
  keep(lessons: Lesson[]): void;
  erase(id: string): void;
  /** Whether the task is still in the journal. Nothing is to be learned from one that is not. */
  remembers(task: string): boolean;
}

interface Row {
  id: string;
  slot: number;
  body: Buffer;
}

export function openLessons(
  db: Database,
  keys: TaskKeys,
): Lessons & { forget(which: Forgettable): void } {
  const select = (where: string) => db.prepare<unknown[], Row>(`SELECT * FROM lessons ${where}`);
  const sourced = (test: string) =>
    select(`WHERE id IN (SELECT lesson FROM lesson_sources WHERE ${test})`);
  const [every, named] = [select('ORDER BY rowid'), select('WHERE id = ?')];
  const [fromTask, fromBefore] = [sourced('task = ?'), sourced('at < ? AND NOT (? AND lasting)')];
  const add = db.prepare('INSERT INTO lessons VALUES (?, ?, ?, ?)');
  const addSource = db.prepare('INSERT OR IGNORE INTO lesson_sources VALUES (?, ?, ?)');
  const drop = db.prepare('DELETE FROM lessons WHERE id = ?');
  const findTask = db.prepare('SELECT 1 FROM tasks WHERE id = ?');
  let known: Lesson[] | undefined;

  function read({ id, slot, body }: Row): Lesson {
    try {
      return Lesson.parse(JSON.parse(unseal(keys.read(slot, id), id, body).toString()));
    } catch {
      // It is listed, so that it can be erased, and must not stop the others or any command.
      const phrase = 'Damaged, or written by a newer Sayso';
      return Lesson.parse({
        id,
        kind: 'routine',
        phrase,
        means: [],
        trust: 'declined',
        sources: [],
        at: 0,
      });
    }
  }

  function write(lesson: Lesson): void {
    const { id, trust, sources } = lesson;
    const slot = keys.claim();
    const body = seal(keys.renew(slot, id), id, Buffer.from(JSON.stringify(lesson)));
    add.run(id, slot, Number(trust === 'sure'), body);
    for (const { task, at } of sources) addSource.run(id, task, at);
  }

  const replace = db.transaction((old: Row[], lessons: Lesson[]): void => {
    for (const { id, slot } of old) {
      keys.destroy(slot);
      drop.run(id);
    }
    lessons.forEach(write);
  });

  function change(old: Row[], lessons: Lesson[] = []): void {
    if (old.length + lessons.length === 0) return;
    explaining(db.name, () => replace(old, lessons));
    const gone = new Set(old.map(({ id }) => id));
    known &&= [...known.filter(({ id }) => !gone.has(id)), ...lessons];
  }

  return {
    all: () => (known ??= every.all().map(read)),
    keep: (lessons) =>
      change(
        lessons.flatMap(({ id }) => named.all(id)),
        lessons,
      ),
    erase(id) {
      change(named.all(id));
      emptyLog(db);
    },
    remembers: (task) => findTask.get(task) !== undefined,
    forget: (which) =>
      change(
        'task' in which
          ? fromTask.all(which.task)
          : fromBefore.all(which.before, Number(which.byAge === true)),
      ),
  };
}
