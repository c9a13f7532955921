import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { findHome } from '../home.ts';
import { connectEveryday } from '../surfaces/browser/connect-everyday.ts';
import { launchChrome } from '../surfaces/browser/launch.ts';

interface Options {
  headless?: boolean;
  debugPort?: string;
  connect?: boolean;
}

export async function browser(words: string[], options: Options): Promise<void> {
  if (options.connect) return connect();
  const [address] = words.slice(0, 1).filter((word) => !word.startsWith('-'));
  const chrome = await launchChrome(findHome(), {
    headless: options.headless,
    debugPort: options.debugPort === undefined ? undefined : portOf(options.debugPort),
    url: address && urlOf(address),
    flags: words.slice(address === undefined ? 0 : 1),
  });
  // Closed in good order, Chrome saves its profile and does not offer to restore it.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, chrome.close);
  await chrome.closed;
}

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new Error(`“${text}” is not a port number.`);
}

function urlOf(address: string): string {
  if (/^(https?|file|about|chrome|data):/.test(address)) return address;
  if (existsSync(address)) return pathToFileURL(address).href;
  const url = `${/^(localhost|[\d.]+)(:|\/|$)/.test(address) ? 'http' : 'https'}://${address}`;
  if (URL.canParse(url)) return url;
  throw new Error(`“${address}” is not a web address.`);
}

function connect(): void {
  console.log(
    'Now open chrome://extensions, turn on Developer mode, choose Load unpacked and pick\n' +
      `  ${connectEveryday(findHome())}`,
  );
}
