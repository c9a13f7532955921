import { execFileSync } from 'node:child_process';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { type Product, serve } from '../support/product.ts';

export const BUTTONS = 'Alpha Bravo Delta Echo Golf Hotel India Kilo Lima Oscar'.split(' ');

/** Opens a small page that keeps count of the input that reaches it. */
export async function openCounter(product: Product): Promise<Page> {
  const { origin } = await serve(path.join(import.meta.dirname, 'pages'));
  const page = await product.openBrowser();
  await page.goto(`${origin}/counter.html`);
  return page;
}

export const clicksOn = (page: Page): Promise<{ name: string; at: number }[]> =>
  page.evaluate('clicks');

/** The live processes below `root`, with their command lines. */
export function descendantsOf(root: number): { pid: number; command: string }[] {
  const all = execFileSync('ps', ['-eo', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state?.startsWith('Z'));
  const below = (parent: number): { pid: number; command: string }[] =>
    all
      .filter(([, ppid]) => Number(ppid) === parent)
      .flatMap(([pid, , , ...args]) => [
        { pid: Number(pid), command: args.join(' ') },
        ...below(Number(pid)),
      ]);
  return below(root);
}

/** The pid of one of this test's own programs, not of the shell that tethers it. */
export function pidOf(program: string, root = process.pid): number {
  const found = descendantsOf(root).find(
    ({ command }) => command.includes(program) && !command.startsWith('/bin/sh'),
  );
  if (!found) throw new Error(`${program} is not running.`);
  return found.pid;
}
