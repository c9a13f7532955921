import { existsSync } from 'node:fs';
import { appendFile, readFile } from 'node:fs/promises';
import type { CallOf } from '#vocabulary';
import { levelOf, type Service } from './service.ts';

/** Notes as a Markdown list in a file, one to a line, each with its local time. */
export function notesIn(file: () => string): Service<CallOf<'notes'>> {
  const content = async (): Promise<string> => (existsSync(file()) ? readFile(file(), 'utf8') : '');
  return {
    async read() {
      const count = (await content()).match(/^- /gm)?.length ?? 0;
      return { title: 'Notes', controls: [levelOf('notes', count)] };
    },
    async perform({ text }) {
      const start = /[^\n]$/.test(await content()) ? '\n' : '';
      const time = new Date().toLocaleString('sv').slice(0, -3);
      const line = `${start}- ${time} ${text.replace(/\s+/g, ' ')}\n`;
      await appendFile(file(), line, { mode: 0o600 });
    },
  };
}
