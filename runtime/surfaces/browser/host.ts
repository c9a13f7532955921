import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import manifest from '../../../extension/manifest.json' with { type: 'json' };
import { HOST_NAME } from '../../../extension/protocol.ts';
import { DIST, type Home, privateFolder } from '../../home.ts';

export const EXTENSION_FOLDER = path.join(DIST, 'extension');

/** Chrome names an extension by the hash of its key, written with the letters a to p. */
export const EXTENSION_ID = createHash('sha256')
  .update(Buffer.from(manifest.key, 'base64'))
  .digest('hex')
  .slice(0, 32)
  .replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 16)));

const quoted = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

/** The two files by which the Chrome with this data folder finds the runtime of this home. */
export function hostFiles(home: Home, chromeData: string): { file: string; text: string }[] {
  const launcher = path.join(home.root, 'browser-host');
  const command = [process.execPath, path.join(DIST, 'browser-host.js'), home.socket('browser')];
  const description = {
    name: HOST_NAME,
    description: 'Joins the Sayso extension to the Sayso runtime.',
    path: launcher,
    type: 'stdio',
    allowed_origins: [`chrome-extension://${EXTENSION_ID}/`],
  };
  return [
    {
      file: launcher,
      // The variable makes a packaged app's executable behave as Node.
      text: `#!/bin/sh\nELECTRON_RUN_AS_NODE=1 exec ${command.map(quoted).join(' ')}\n`,
    },
    {
      file: path.join(chromeData, 'NativeMessagingHosts', `${HOST_NAME}.json`),
      text: `${JSON.stringify(description, undefined, 2)}\n`,
    },
  ];
}

export function installHost(home: Home, chromeData: string): void {
  if (chromeData === home.browserProfile) privateFolder(chromeData);
  for (const { file, text } of hostFiles(home, chromeData)) {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text, { mode: file.endsWith('.json') ? 0o600 : 0o700 });
  }
}
