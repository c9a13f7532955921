import { existsSync, globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Finding } from '../../finding.ts';
import type { Home } from '../../home.ts';
import { EXTENSION_FOLDER, EXTENSION_ID, hostFiles } from './host.ts';
import { everydayFolders, findChrome } from './installations.ts';

const CONNECT = 'Run `sayso browser --connect`, or use `sayso browser` for a profile of its own.';

export async function checkBrowser({ home }: { home: Home }): Promise<Finding[]> {
  return [
    checkChrome(),
    checkExtension(),
    ...everydayFolders().map((folder) => checkHost(home, folder)),
  ];
}

function checkChrome(): Finding {
  const program = findChrome();
  if (program) return { check: 'Chrome', verdict: 'ok', detail: program };
  const remedy = 'Install Google Chrome or Chromium, or set SAYSO_CHROME to its program.';
  return { check: 'Chrome', verdict: 'warning', detail: 'not found', remedy };
}

function checkExtension(): Finding {
  const check = 'extension';
  const files = [
    'manifest.json',
    'background.js',
    'content.js',
    'informer.js',
    '../browser-host.js',
  ];
  const missing = files.find((file) => !existsSync(path.join(EXTENSION_FOLDER, file)));
  if (!missing) return { check, verdict: 'ok', detail: EXTENSION_FOLDER };
  return {
    check,
    verdict: 'failed',
    detail: `${missing} is missing`,
    remedy: 'Run `npm run build`.',
  };
}

/** `sayso browser` writes its own profile's host at each start, so only the others can go stale. */
function checkHost(home: Home, folder: string): Finding {
  const check = 'host manifest';
  const warn = (detail: string): Finding => ({
    check,
    verdict: 'warning',
    detail,
    remedy: CONNECT,
  });
  const files = hostFiles(home, folder);
  if (!files.every(({ file }) => existsSync(file))) return warn(`not installed in ${folder}`);
  if (files.some(({ file, text }) => readFileSync(file, 'utf8') !== text)) {
    return warn(`the one in ${folder} is for another installation`);
  }
  if (!isLoaded(folder)) return warn(`installed, but no profile in ${folder} has the extension`);
  return { check, verdict: 'ok', detail: folder };
}

const isLoaded = (folder: string): boolean =>
  globSync('*/{Preferences,Secure Preferences}', { cwd: folder }).some((file) =>
    readFileSync(path.join(folder, file), 'utf8').includes(EXTENSION_ID),
  );
