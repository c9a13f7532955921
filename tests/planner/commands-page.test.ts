import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMANDS, commandsPage } from '../../scripts/write-commands.ts';

test('docs/commands.md agrees with the grammar (npm run docs rewrites it)', async () => {
  expect(readFileSync(COMMANDS, 'utf8')).toBe(await commandsPage());
});
