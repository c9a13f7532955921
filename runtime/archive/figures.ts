import type { Status } from '#vocabulary';
import type { Head, JournalReader } from '../../journal/reader.ts';
import { recordingOf } from '../replay/recording.ts';
import { spansOf, type Stage } from './stages.ts';

const DAYS = 14;
const TASKS_TIMED = 200;

type Times = [Stage, number][];

/** Counts and times for Diagnostics. Nothing that was said or seen is among them. */
export function createFigures(journal: JournalReader) {
  let timed = new Map<string, Times>();

  function timesOf(task: string): Times {
    try {
      const { spans } = spansOf(recordingOf(journal.read(task)));
      return [...Map.groupBy(spans, ({ stage }) => stage)].map(([stage, own]) => [
        stage,
        own.reduce((sum, { start, turn }) => sum + turn.ms - start, 0),
      ]);
    } catch {
      // It is damaged, which the timeline says, or has just been forgotten.
      return [];
    }
  }

  return (heads: Head[]) => {
    const recent = heads.filter(({ status }) => status).slice(0, TASKS_TIMED);
    timed = new Map(recent.map(({ task }) => [task, timed.get(task) ?? timesOf(task)]));
    const byStage = Map.groupBy([...timed.values()].flat(), ([stage]) => stage);
    const latency = [...byStage].map(([stage, times]) => {
      const sorted = times.map(([, ms]) => ms).sort((a, b) => a - b);
      const rank = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1]!;
      return { stage, median: rank(0.5), slow: rank(0.95) };
    });
    return { tasks: heads.length, timed: recent.length, latency, days: outcomesByDay(heads) };
  };
}

function outcomesByDay(heads: Head[]) {
  const days = Array.from({ length: DAYS }, (_, index) => {
    const day = new Date();
    day.setDate(day.getDate() - (DAYS - 1 - index));
    return { start: day.setHours(0, 0, 0, 0), counts: {} as Partial<Record<Status, number>> };
  });
  for (const { at, status } of heads) {
    const counts = days.findLast(({ start }) => start <= at)?.counts;
    if (counts && status) counts[status] = (counts[status] ?? 0) + 1;
  }
  return days;
}
