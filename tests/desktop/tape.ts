// What an app answered on the accessibility bus while one of its windows was read.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import type { Window } from '#vocabulary';
import type { Atspi, Ref } from '../../native/linux/atspi/bus.ts';
import { createWindowReader, type Whereabouts } from '../../native/linux/atspi/read-window.ts';
import { createSight } from '../../native/surface/sight.ts';

export const TAPES = path.join(import.meta.dirname, 'tapes');

export interface Tape {
  window: Window;
  where: Whereabouts;
  /** What the app had last announced as having the focus. */
  focus?: Ref;
  /** Each question, and its answer in a list that is empty if there was none. */
  traffic: Record<string, unknown[]>;
}

const WHOLE = { thorough: true, words: [], wanted: () => false, keep: new Set(), only: false };

/** Reads the window with today's code. With a `live` bus, the answers are put on the tape. */
export async function play(tape: Tape, live?: Atspi) {
  const { window, where, traffic } = tape;
  const taped =
    (verb) =>
    async (...question) => {
      const key = JSON.stringify([verb, ...question]);
      if (live) traffic[key] ??= [await live[verb](...question)].filter((it) => it !== undefined);
      if (!traffic[key])
        throw new Error(`Not on the tape: ${key}. Run \`npm run recorded:tapes\`.`);
      return traffic[key][0];
    };
  const bus = {
    call: taped('call'),
    get: taped('get'),
    pidOf: taped('pidOf'),
    focusIn: async (app) => (tape.focus ??= await live?.focusIn(app)),
    bypass: async () => {},
    watch: async () => async () => false,
  };
  const read = createWindowReader(bus);
  const sight = createSight({ read: (_, scope) => read(window, where, scope) });
  const { sightings, busy } = await sight.read(window, WHOLE);
  return { sightings, busy, reread: (id) => sight.reread(window, id) };
}

export const readTape = (file: string): Tape =>
  JSON.parse(brotliDecompressSync(readFileSync(path.join(TAPES, file))).toString());

export const writeTape = (name: string, tape: Tape): void =>
  writeFileSync(path.join(TAPES, `${name}.json.br`), brotliCompressSync(JSON.stringify(tape)));

/** The controls that can be acted on, and so are read again just before input. */
export const targetsIn = (sightings) =>
  sightings
    .map(({ control }) => control)
    .filter(
      ({ role, obstacle }) =>
        !obstacle && /^(button|checkbox|textbox|combobox|tab|cell)$/.test(role),
    )
    .filter((_, at, all) => at % Math.ceil(all.length / 10) === 0);
