import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Result } from '#vocabulary';
import { openReader } from '../../../journal/reader.ts';
import { findHome } from '../../../runtime/home.ts';
import { startDesktop } from '../../support/desktop.ts';
import { startProduct, until } from '../../support/product.ts';
import type { Case, World } from './case.ts';
import { SETTINGS } from './programs.ts';

/** `missed`: Sayso said that it had not done it. `wrong`: it did, or claimed, something else. */
export type Grade = 'right' | 'missed' | 'wrong';

const DONE = ['verified', 'delivered', 'answered'];

/** Runs cases through `sayso do`, each in a fresh home on one private desktop. */
export async function startExaminer(settings?: object, { described = true } = {}) {
  const desktop = await startDesktop();
  const product = await startProduct({ env: desktop.env, settings });
  const { home, run } = desktop;
  const windows = (): string[] => run('xprop', '-root', '_NET_CLIENT_LIST').match(/0x\w+/g) ?? [];
  const front = (): string => run('xdotool', 'getactivewindow');

  async function clear(): Promise<void> {
    await desktop.endApps();
    // Those that are left were opened by Sayso, on this desktop.
    await until('the windows to close', 30, () => {
      for (const id of windows())
        process.kill(Number(run('xdotool', 'getwindowpid', id)), 'SIGKILL');
      return windows().length === 0;
    });
    for (const entry of globSync(['*', '.config/*', '.local/share/*', '.cache/*'], { cwd: home })) {
      if (!/fontconfig|libreoffice/.test(entry))
        rmSync(path.join(home, entry), { recursive: true, force: true, maxRetries: 5 });
    }
  }

  /** An app shows its window a moment before it describes it. */
  async function isDescribed(): Promise<boolean> {
    const { status, task } = await product.say('what is on my screen');
    const journal = await openReader(findHome(product.home));
    const seen = journal.read(task).find(({ event }) => event.type === 'surface.observed');
    journal.close();
    return status === 'answered' && (!described || !seen.event.observation.unreadable);
  }

  async function setUp({ apps, files }: Case): Promise<() => string> {
    await clear();
    for (const [name, text] of Object.entries({ ...SETTINGS, ...files })) {
      mkdirSync(path.dirname(path.join(home, name)), { recursive: true });
      writeFileSync(path.join(home, name), text);
    }
    let output = '';
    for (const command of apps) {
      const before = windows().length;
      desktop.launch(command).stdout.on('data', (part) => (output += part));
      await until(command.join(' '), 90, () => windows().length > before && front());
      await until(`${command[0]} to be ready`, 90, isDescribed);
      // These two show a window well before their document.
      if (/soffice|firefox/.test(command[0])) {
        await until('the document', 90, () =>
          / [-—] (LibreOffice|Mozilla)/.test(run('xdotool', 'getwindowname', front())),
        );
        await sleep(2000);
      }
    }
    return () => output.trim();
  }

  const worldOf = (output: () => string, result: Result): World => ({
    result,
    output,
    exists: (name) => existsSync(path.join(home, name)),
    file: (name) =>
      existsSync(path.join(home, name)) ? readFileSync(path.join(home, name), 'utf8') : undefined,
    title: () => run('xdotool', 'getwindowname', front()),
    titles: () => windows().map((id) => run('xdotool', 'getwindowname', id)),
    properties: () => run('xprop', '-id', front()),
    geometry: () =>
      ['upper-left X', 'upper-left Y', 'Width', 'Height'].map((name) =>
        Number(run('xwininfo', '-id', front()).split(`${name}:`)[1].split('\n')[0]),
      ),
    copied(...keys) {
      run('xdotool', 'key', ...keys);
      return run('xclip', '-o', '-selection', 'clipboard');
    },
  });

  async function examine(each: Case): Promise<{ grade: Grade; results: Result[] }> {
    const output = await setUp(each);
    const results: Result[] = [];
    for (const utterance of each.say) {
      results.push(await product.say(utterance));
      const { status } = results.at(-1);
      const answersNext = /^(confirm|\d)$/.test(each.say[results.length] ?? '');
      if (!DONE.includes(status) && !(answersNext && /asked|needs_approval/.test(status))) break;
    }
    const last = results.at(-1);
    const claims = DONE.includes(last.status);
    const asExpected =
      results.length === each.say.length && (each.ends ? last.status === each.ends : claims);
    if (!asExpected) return { grade: each.ends && claims ? 'wrong' : 'missed', results };
    const holds = await until('the effect', 20, () => each.check(worldOf(output, last))).then(
      () => true,
      () => false,
    );
    return { grade: holds ? 'right' : 'wrong', results };
  }

  return {
    desktop,
    product,
    examine,
    async close(): Promise<void> {
      await product.close();
      await clear();
      await desktop.close();
    },
  };
}
