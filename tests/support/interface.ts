// Opens the interface of a running product in Chromium, and checks what it shows.
import path from 'node:path';
import axe from 'axe-core';
import { chromium, type Page } from 'playwright-core';
import { expect } from 'vitest';
import { findChrome } from '../../runtime/surfaces/browser/installations.ts';
import { OFFLINE_FLAGS, type Product } from './product.ts';

const THEMES = ['dark', 'light'] as const;

export const addressOf = async (product: Product): Promise<string> =>
  (await product.run('open', '--print')).stdout.trim();

/** A Chromium without the extension, so that Sayso's commands never land on this page. */
export async function openInterface(product: Product, route = '') {
  const browser = await chromium.launch({ executablePath: findChrome(), args: OFFLINE_FLAGS });
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    deviceScaleFactor: process.env.SAYSO_SCREENSHOTS ? 2 : 1,
  });
  const page = await context.newPage();
  await page.goto(`${await addressOf(product)}/${route}`);
  return {
    page,
    /** Such as "settings/voice". */
    go: (to: string) => page.evaluate((hash) => void (location.hash = hash), `#/${to}`),
    check: (name: string, of = page) => check(of, name),
    picture: (name: string) => picture(page, name),
    close: () => browser.close(),
  };
}

export type Interface = Awaited<ReturnType<typeof openInterface>>;

/** With SAYSO_SCREENSHOTS set to a folder, saves a picture of each theme there. */
async function picture(page: Page, name: string): Promise<void> {
  const folder = process.env.SAYSO_SCREENSHOTS;
  for (const colorScheme of folder ? THEMES : []) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: path.join(folder!, `${name}-${colorScheme}.png`) });
  }
}

/** Takes a `picture`, and fails on any error in the page so far or axe violation in either theme. */
export async function check(page: Page, name: string): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  await picture(page, name);
  // Only contrast depends on the theme.
  const runs = { dark: { runOnly: ['color-contrast'] }, light: {} };
  for (const colorScheme of THEMES) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const violations = await page.evaluate(async (options) => {
      const found = await window.axe.run({
        ...options,
        preload: false,
        resultTypes: ['violations'],
      });
      return found.violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    }, runs[colorScheme]);
    expect(violations, `${name}, ${colorScheme}`).toEqual([]);
  }
  expect(await page.pageErrors()).toEqual([]);
}
