import { execFile } from 'node:child_process';
import path from 'node:path';
import { DIST, type Home } from '../../home.ts';

/** What a `sayso` command prints, whatever its exit code: for work that may block a process. */
export const runSayso = (home: Home, ...words: string[]): Promise<string> =>
  new Promise((resolve, reject) => {
    const options = { env: { ...process.env, SAYSO_HOME: home.root }, timeout: 120_000 };
    execFile(
      process.execPath,
      [path.join(DIST, 'sayso.js'), ...words],
      options,
      (cause, printed) => {
        if (!cause || cause.code === 1) resolve(printed);
        else reject(new Error(`\`sayso ${words[0]}\` did not finish.`, { cause }));
      },
    );
  });
