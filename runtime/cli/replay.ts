import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';
import { requestOf } from '../kernel/request.ts';
import { stageBrowser } from '../replay/adapters/browser.ts';
import { stageDesktop } from '../replay/adapters/desktop.ts';
import { readFixture } from '../replay/fixture.ts';
import { type Recording, recordingOf } from '../replay/recording.ts';
import { type Beat, replay } from '../replay/replay.ts';
import { divergenceInResearch, isResearch } from '../replay/research.ts';
import { tell, tellDivergence } from '../replay/story.ts';
import { createUnderstudy, type Understudy } from '../replay/understudy.ts';
import { counted, type Output, print } from './print.ts';
import { findTask, reading } from './reading.ts';

interface Options extends Output {
  all?: boolean;
  step?: boolean;
  adapters?: boolean;
}

export async function replayTasks(name: string | undefined, options: Options): Promise<void> {
  if ((name === undefined) === !options.all) throw new Error('Give a task, a file or --all.');
  if (name !== undefined && existsSync(name)) return replayEach(readFixture(name), options);
  if (name !== undefined && /[./]/.test(name)) throw new Error(`There is no file ${name}.`);
  return reading((journal) => {
    const tasks =
      name === undefined
        ? journal.list({ withResearch: true }).map(({ task }) => task)
        : [findTask(journal, name)].values();
    return replayEach(
      tasks.map((task) => recordingOf(journal.read(task))),
      options,
    );
  });
}

async function replayEach(recordings: Iterable<Recording>, options: Options): Promise<void> {
  const browser = options.adapters ? await stageBrowser() : undefined;
  const adapters = browser ? [browser.understudy, stageDesktop()] : [];
  try {
    await report(recordings, [await createUnderstudy(), ...adapters], options);
  } finally {
    await browser?.close();
  }
}

async function report(
  recordings: Iterable<Recording>,
  understudies: Understudy[],
  { json, step }: Options,
): Promise<void> {
  let replayed = 0;
  for (const recording of recordings) {
    const differs = isResearch(recording) && divergenceInResearch(recording);
    if (differs) {
      const divergence = { task: recording.task, who: 'the kernel', ...differs };
      if (json) console.log(JSON.stringify({ replayed, divergence }));
      else print([`Task ${recording.task} diverges at ${differs.recorded[0]!.type}.`]);
      process.exitCode = 1;
      return;
    }
    for await (const beat of isResearch(recording) ? [] : replay(recording, understudies)) {
      if (step && !json) await showStep(beat);
      if (!beat.divergence) continue;
      const { task } = recording;
      const divergence = { task, ...beat.divergence, recorded: beat.turn.events };
      if (json) console.log(JSON.stringify({ replayed, divergence }));
      else print([`Task ${task}`, ...tellDivergence(beat)]);
      process.exitCode = 1;
      return;
    }
    replayed++;
  }
  if (json) console.log(JSON.stringify({ replayed }));
  else print([`Replayed ${counted(replayed, 'task')} with no divergence.`]);
}

async function showStep({ turn, task }: Beat): Promise<void> {
  const wants = requestOf(task)?.to;
  print([`${String(task.value)}${wants ? ` → ${wants}` : ''}`, ...tell(turn)]);
  if (!process.stdin.isTTY) return;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  await terminal.question('Enter for the next event ');
  terminal.close();
}
