import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

export const NO_CHROME =
  'Chrome was not found: install Google Chrome or Chromium, or set SAYSO_CHROME to its program.';

/** For each browser: its macOS app and data folder, then its Linux programs and data folder. */
const BROWSERS = [
  ['Google Chrome', 'Google/Chrome', ['google-chrome', 'google-chrome-stable'], 'google-chrome'],
  ['Chromium', 'Chromium', ['chromium', 'chromium-browser'], 'chromium'],
  ['Microsoft Edge', 'Microsoft Edge', ['microsoft-edge'], 'microsoft-edge'],
] as const;

export function findChrome(): string | undefined {
  const { SAYSO_CHROME, PATH = '' } = process.env;
  const usual = BROWSERS.flatMap(([app, , programs]) =>
    process.platform === 'darwin'
      ? ['/', homedir()].map((root) =>
          path.join(root, `Applications/${app}.app/Contents/MacOS`, app),
        )
      : programs.flatMap((name) => PATH.split(':').map((folder) => path.join(folder, name))),
  );
  return (SAYSO_CHROME ? [SAYSO_CHROME] : usual).find((program) => existsSync(program));
}

/** The data folders of the browsers that this user has run. */
export function everydayFolders(): string[] {
  const config = process.env.XDG_CONFIG_HOME || path.join(homedir(), '.config');
  return BROWSERS.map(([, mac, , linux]) =>
    process.platform === 'darwin'
      ? path.join(homedir(), 'Library/Application Support', mac)
      : path.join(config, linux),
  ).filter((folder) => existsSync(path.join(folder, 'Local State')));
}
