// The built product, on real editors in Chromium.
import path from 'node:path';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { preparePages, ROOT } from '../acceptance/cases.ts';
import { serve, startProduct } from '../support/product.ts';

const FIRST = 'The launch is on Friday morning.';
const START = `${FIRST}\nWe need a budget`;

let product, page, origin, script;
beforeAll(async () => {
  preparePages();
  [{ text: script }] = buildSync({
    entryPoints: [path.join(import.meta.dirname, 'pages/editors.js')],
    nodePaths: [path.join(ROOT, 'node_modules')],
    bundle: true,
    minify: true,
    write: false,
  }).outputFiles;
  ({ origin } = await serve(path.join(import.meta.dirname, '..')));
  product = await startProduct();
  page = await product.openBrowser();
});
afterAll(() => product.close());

async function open(name: string): Promise<void> {
  await page.goto(`${origin}/text/pages/editor.html`);
  await page.addScriptTag({ content: script });
  await page.evaluate(`void (window.root = editors.${name}(place))`);
  await say('move the cursor to the end');
}

async function say(...utterances: string[]): Promise<void> {
  for (const words of utterances) {
    const { status, message } = await product.say(words);
    expect(status, `${words}: ${message}`).toBe('verified');
  }
}

const text = (): Promise<string> => page.evaluate('textOf(root)');
const all = (selector: string): Promise<string> =>
  page.evaluate(`[...root.querySelectorAll('${selector}')].map((e) => e.textContent).join('|')`);

describe.each(['Quill', 'ProseMirror', 'Lexical', 'frame', 'CodeMirror', 'textarea'])(
  '%s',
  (name) => {
    const isRich = !/CodeMirror|textarea/.test(name);

    test('dictation, and scratching it', async () => {
      await open(name);
      await say('type by May full stop', 'new line', 'type thanks comma Anna');
      expect(await text()).toBe(`${START} by May.\nThanks, Anna`);
      await say('scratch that three times');
      expect(await text()).toBe(START);
    });

    test('edits keep the formatting, and undoing them brings it back', async () => {
      await open(name);
      await say('insert final before budget', 'make the first sentence upper case');
      expect(await text()).toBe(`${FIRST.toUpperCase()}\nWe need a final budget`);
      if (isRich) expect(await all('b,strong')).toBe('FRIDAY');
      await say('undo that twice');
      // An editor makes one step of changes that follow each other closely.
      await page.waitForTimeout(1100);
      await say('delete the first line');
      expect(await text()).toBe('We need a budget');
      await say('undo that');
      expect(await text()).toBe(START);
      if (isRich) expect(await all('b,strong')).toBe('Friday');
    });

    if (!isRich) return;
    test('formatting is put on only where it is not, and the caret stays', async () => {
      await open(name);
      await say('make Friday bold', 'make Friday morning bold', 'italicise launch', 'type now');
      expect(
        [await all('b,strong'), await all('i,em')].map((each) => each.replaceAll('|', '')),
      ).toEqual(['Friday morning', 'launch']);
      expect(await text()).toBe(`${START} now`);
      await say('undo that twice', 'unbold morning');
      expect([(await all('b,strong')).replaceAll('|', '').trim(), await all('i,em')]).toEqual([
        'Friday',
        '',
      ]);
    });

    // This Lexical has no list plug-in.
    if (name === 'Lexical') return;
    test('lines become a list', async () => {
      await open(name);
      await say('make the last line a bulleted list', 'make the last line a bulleted list');
      expect(await all('li')).toBe('We need a budget');
    });
  },
);

describe('on a form', () => {
  const state = (): Promise<string> =>
    page.evaluate('JSON.stringify([[...new FormData(form)], scrollY, location.href])');
  const openForm = () => page.goto(`${origin}/text/pages/form.html`);

  test.each([
    'set the city to Oslo',
    'tick gift wrap',
    'select express',
    'set the size to large',
    'set the volume to 80',
    'set the date to the third of May 2031',
    'scroll down',
    'click the terms link',
  ])('“%s” is undone', async (words) => {
    await openForm();
    const before = await state();
    await say(words, 'undo that');
    expect(await state()).toBe(before);
  });

  test('numbers are drawn, take verbs and take no focus', async () => {
    await openForm();
    await say('focus the city', 'show numbers');
    await expect.poll(() => page.locator('sayso-marks span').count()).toBe(8);
    expect(await page.evaluate('document.activeElement.name')).toBe('city');
    await say('2', 'put Oslo in one', 'hide numbers');
    expect(await state()).toMatch(/"Oslo".*"gift"/);
    await expect.poll(() => page.locator('sayso-marks').count()).toBe(0);
  });

  test('the grid clicks and drags on a canvas', async () => {
    await openForm();
    for (const words of [
      'show grid',
      '3',
      'click 5',
      'show grid',
      'drag 3',
      'drop 6',
      'show grid',
      'double click 6',
    ])
      expect((await product.say(words)).status).toMatch(/verified|delivered/);
    const [top, middle] = ['1066,133', '1066,400'];
    const presses = [
      [top, top],
      [top, middle],
      [middle, middle],
      [middle, middle],
    ];
    expect(await page.evaluate('log')).toEqual(
      presses.flatMap(([down, up]) => [`down ${down}`, `up ${up}`]),
    );
  });
});

test('all of that replays', async () => {
  expect(await product.run('replay', '--all')).toMatchObject({ code: 0 });
});
