// Rewrites the table of packages at the end of docs/licences.md from the lock file.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { format } from 'prettier';
import lockfile from '../package-lock.json' with { type: 'json' };
import { PACKAGE_ROOT } from '../runtime/home.ts';

const PAGE = path.join(PACKAGE_ROOT, 'docs/licences.md');
const HEADER = '| Licence | Packages |\n| --- | --- |';

const locked: [string, { dev?: boolean; license?: string }][] = Object.entries(lockfile.packages);
const shipped = locked.filter(([folder, { dev }]) => folder && !dev);
const rows = [...Map.groupBy(shipped, ([, { license }]) => license ?? 'Not in its manifest')]
  .toSorted(([, a], [, b]) => b.length - a.length)
  .map(([licence, packages]) => {
    const names = new Set(packages.map(([folder]) => folder.split('node_modules/').at(-1)));
    return `| ${licence} | ${[...names].join(', ')} |`;
  });

const [prose] = readFileSync(PAGE, 'utf8').split(/^\| Licence +\| Packages/m);
writeFileSync(PAGE, await format(`${prose}${HEADER}\n${rows.join('\n')}\n`, { filepath: PAGE }));
