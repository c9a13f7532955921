import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import type { Result, Status } from '#vocabulary';
import { isStop } from '../../actors/contract/stop.ts';
import type { Api } from '../api/api.ts';
import { apiOf, ContactLost, NotRunning } from '../api/client.ts';
import { findHome } from '../home.ts';
import { type Output, print, printResult } from './print.ts';

interface Options extends Output {
  audio?: string;
  dryRun?: boolean;
}

const SUCCESSES = new Set<Status>(['verified', 'delivered', 'answered']);

export async function carryOut(words: string[], options: Options): Promise<void> {
  const { audio, dryRun = false } = options;
  const text = words.join(' ');
  if ((audio === undefined) === (words.length === 0)) {
    throw new Error('Give either words or --audio, as in: sayso do "click Save".');
  }
  const api = apiOf(findHome());
  // Ctrl-C must end the command itself, not only the wait for its answer.
  process.once('SIGINT', () => void api.stop().finally(() => process.exit(130)));
  if (audio !== undefined) await answer('', hear(api, audio, dryRun), options);
  else if (text === '-') await converse(api, options);
  else await answer(text, api.do({ text, dryRun, at: Date.now() }), options);
}

async function hear(api: Api, audio: string, dryRun: boolean): Promise<Result> {
  const live = audio === '-';
  return api.hear(live ? process.stdin : await readAudio(audio), { dryRun, live });
}

async function readAudio(file: string): Promise<AsyncIterable<Uint8Array>> {
  const handle = await open(file).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new Error(code === 'ENOENT' ? `There is no file ${file}.` : `${message}.`);
  });
  if ((await handle.stat()).isDirectory()) throw new Error(`${file} is a folder, not a WAV file.`);
  return handle.createReadStream();
}

/**
 * Answers each line in turn. A Stop that arrives by itself, not as part of a script, goes out at
 * once. Lines are timed as they come, so it also reaches those that wait.
 */
async function converse(api: Api, options: Options): Promise<void> {
  const { dryRun = false } = options;
  let turns = Promise.resolve();
  let inScript = false;
  const lines = createInterface(process.stdin).on('line', (line) => {
    const typed = { text: line.replace(/^\uFEFF/, ''), dryRun, at: Date.now() };
    const urgent = !inScript && isStop(typed.text) ? api.do(typed) : undefined;
    turns = Promise.all([turns, Promise.allSettled([urgent])]).then(() =>
      answer(typed.text, urgent ?? api.do(typed), options),
    );
    inScript = true;
    process.nextTick(() => (inScript = false));
  });
  await once(lines, 'close');
  await turns;
}

async function answer(typed: string, pending: Promise<Result>, output: Options): Promise<void> {
  try {
    const result = await pending;
    if (output.audio && !output.json && result.heard) print([`heard: ${result.heard}`]);
    printResult(result, output);
    if (!SUCCESSES.has(result.status)) process.exitCode = 1;
  } catch (error) {
    const status = error instanceof ContactLost ? 'unknown' : 'failed';
    const { message } = error as Error;
    // A program that reads JSON gets its line whatever happens.
    if (output.json) printResult({ task: '', heard: typed, status, message }, output);
    if (error instanceof NotRunning || error instanceof ContactLost || output.audio) throw error;
    console.error(message);
    process.exitCode = 1;
  }
}
