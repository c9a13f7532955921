// Writes the tables of docs/commands.md from the grammar.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { TOPICS } from '../actors/planner/index.ts';

export const COMMANDS = path.join(import.meta.dirname, '../docs/commands.md');
const TABLES = /(?<=<!-- from the grammar: npm run docs -->\n).*(?=<!-- end of the grammar -->)/s;

export async function commandsPage(): Promise<string> {
  const tables = TOPICS.map(({ title, rules }) => {
    const rows = rules.map(
      ({ examples, does }) =>
        `| ${examples.map((example) => `“${example}”`).join('<br>')} | ${does} |`,
    );
    return [`## ${title}`, '', '| Say | What it does |', '|-|-|', ...rows, ''].join('\n');
  });
  const page = readFileSync(COMMANDS, 'utf8').replace(TABLES, () => `\n${tables.join('\n')}\n`);
  return format(page, { ...(await resolveConfig(COMMANDS)), parser: 'markdown' });
}

if (import.meta.main) writeFileSync(COMMANDS, await commandsPage());
