import { existsSync, readFileSync } from 'node:fs';
import { apiOf } from '../api/client.ts';
import { findHome } from '../home.ts';
import { counted, type Output, print } from './print.ts';

export async function list({ json }: Output): Promise<void> {
  const lessons = await apiOf(findHome()).learning({ kind: 'list' });
  if (json) return console.log(JSON.stringify(lessons));
  const lines = lessons.map(({ id, kind, trust, phrase, means, preferences, sources }) => {
    const meaning = means.join(', then ') || preferences[0]?.chosen;
    const from = sources.map(({ task }) => task).join(' ') || 'a file';
    return `${id}  ${kind.padEnd(10)}  ${trust.padEnd(8)}  “${phrase}” means “${meaning}”, from ${from}`;
  });
  print(lines.length > 0 ? lines : ['Nothing has been learned yet.']);
}

export async function undo(id: string): Promise<void> {
  await apiOf(findHome()).learning({ kind: 'undo', id });
  print(['Erased.']);
}

export async function exportAll(): Promise<void> {
  process.stdout.write(await apiOf(findHome()).learning({ kind: 'export' }));
}

export async function importFile(file: string): Promise<void> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  const text = readFileSync(file, 'utf8');
  const { added, known } = await apiOf(findHome()).learning({ kind: 'import', text });
  print([`Added ${counted(added, 'item')}; ${known} already known.`]);
}
