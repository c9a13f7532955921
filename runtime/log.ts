import { renameSync, statSync } from 'node:fs';
import path from 'node:path';
import pino from 'pino';
import { type Home, privateFolder } from './home.ts';

/** Takes ids, counts and timings, never what a user said or saw. Pass errors as `{ err }`. */
export type Log = pino.Logger;

const LARGEST_LOG = 5 * 2 ** 20;

export function openLog(home: Home): Log {
  const file = path.join(privateFolder(home.logs), 'runtime.log');
  const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  if (size > LARGEST_LOG) renameSync(file, `${file}.1`);
  const destination = pino.destination({ dest: file, sync: true, maxLength: 2 ** 16 });
  // A full disk must not end the runtime; the journal reports it to the user.
  destination.on('error', () => (log.level = 'silent'));
  const log = pino(
    {
      base: undefined,
      serializers: { err: withoutMessage },
      // Given no message, pino would take the error's.
      hooks: {
        logMethod(args, write) {
          const [first, message = 'event'] = args as unknown[];
          Reflect.apply(write, this, typeof first === 'string' ? [first] : [first, message]);
        },
      },
    },
    destination,
  );
  return log;
}

/** An error's message may quote the screen or the user, so only its kind and origin are kept. */
function withoutMessage(error: unknown): object {
  if (!(error instanceof Error)) return { name: typeof error };
  const frames = error.stack?.replace(error.message, '').match(/(?<=^ {4}at ).*/gm);
  return { name: error.name, code: (error as NodeJS.ErrnoException).code, frames };
}
