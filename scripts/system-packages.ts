import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const list = readFileSync(new URL('system-packages.txt', import.meta.url), 'utf8');
const wanted = list.replace(/#.*/g, '').match(/\S+/g) ?? [];

const query = spawnSync('dpkg-query', ['-W', '-f', '${Package} ${db:Status-Status}\n', ...wanted], {
  encoding: 'utf8',
});

if (query.error) {
  console.warn(`This is not Debian. The tests need its equivalents of: ${wanted.join(' ')}`);
} else {
  const present = query.stdout.split('\n');
  const missing = wanted.filter((name) => !present.includes(`${name} installed`));
  if (missing.length > 0) install(missing);
}

function install(packages: string[]): void {
  const command = ['install', '-y', '--no-install-recommends', ...packages];
  if (process.getuid?.() !== 0) {
    console.error(`The tests need system packages. Run:\n  sudo apt-get ${command.join(' ')}`);
    process.exit(1);
  }
  for (const args of [['update'], command]) {
    execFileSync('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=600', ...args], {
      stdio: ['ignore', 'ignore', 'inherit'],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
}
