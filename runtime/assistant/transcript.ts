import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Forgetting } from '../../journal/forget.ts';
import type { JournalReader, Summary } from '../../journal/reader.ts';
import { replaceFile } from '../../journal/replace-file.ts';
import type { Home } from '../home.ts';

/** It has no `status` while it is being answered. */
export interface Turn extends Pick<Summary, 'task' | 'status'> {
  question: string;
  answer: string;
}

/** The start of what is read moves in steps of this many turns, so that a summary of it lasts. */
const WINDOW = 100;

export interface Transcript {
  add(task: string): void;
  /** The latest hundred or two, oldest first. */
  turns(): Turn[];
  size(): number;
  /** Erases from the journal every turn that has ended. */
  clear(): Promise<void>;
}

/**
 * The conversation is the journal's own tasks. Its file lists only their ids, so whatever erases a
 * task takes it out of the conversation too.
 */
export function openTranscript(
  home: Home,
  journal: Pick<JournalReader, 'summary'> & Forgetting,
): Transcript {
  const file = path.join(home.root, 'conversation.txt');
  let tasks = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];

  function turns(from = Math.max(0, Math.floor(tasks.length / WINDOW - 1) * WINDOW)): Turn[] {
    const kept = tasks.slice(from).flatMap((task) => journal.summary(task) ?? []);
    if (from + kept.length < tasks.length) {
      tasks = [...tasks.slice(0, from), ...kept.map(({ task }) => task)];
      replaceFile(file, tasks.map((task) => `${task}\n`).join(''));
    }
    return kept.map(({ task, status, heard, message }) => ({
      task,
      status,
      question: heard,
      answer: message,
    }));
  }

  return {
    add(task) {
      appendFileSync(file, `${task}\n`, { mode: 0o600 });
      tasks.push(task);
    },
    turns,
    size: () => tasks.length,
    async clear() {
      for (const { task, status } of turns(0)) if (status) await journal.forget({ task });
    },
  };
}
