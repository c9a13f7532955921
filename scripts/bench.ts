// npm run bench [NAME [ARGUMENT...]]: one benchmark of tests/bench, or those of the headline figures.
import { spawnSync } from 'node:child_process';
import { globSync } from 'node:fs';
import path from 'node:path';

const SUFFIX = '.bench.ts';
const files = globSync(`tests/bench/*${SUFFIX}`).sort();
const nameOf = (file: string): string => path.basename(file, SUFFIX);

const HEADLINES = ['release', 'click', 'mcp', 'desktop', 'start-up'];

const [name, ...args] = process.argv.slice(2);
const chosen = files.filter((file) => (name ? [name] : HEADLINES).includes(nameOf(file)));
if (chosen.length === 0) {
  console.error(`There is no benchmark "${name}". Choose from: ${files.map(nameOf).join(' ')}`);
  process.exitCode = 1;
}

for (const file of chosen) {
  console.log(`\n# ${nameOf(file)}`);
  const env = { ...process.env, ORT_DISABLE_TELEMETRY: '1' };
  const { status } = spawnSync(process.execPath, [file, ...args], { stdio: 'inherit', env });
  if (status !== 0) process.exitCode = 1;
}
