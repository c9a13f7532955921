import path from 'node:path';
import { buildSync } from 'esbuild';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { TextRange } from '#vocabulary';
import { useBrowser } from './browsing.ts';

const { open, look, target, act, shows, run, rig } = useBrowser();
const FIELD = { role: 'textbox' } as const;
const START = 'One two three.\nFour five';
const [{ text: script }] = buildSync({
  entryPoints: [path.join(import.meta.dirname, 'pages/editors.js')],
  bundle: true,
  minify: true,
  write: false,
}).outputFiles;

async function openEditor(name: string): Promise<void> {
  await open(
    '<div id="place" style="white-space-collapse:' +
      (name === 'contenteditable' ? 'collapse' : 'preserve') +
      '"></div>',
  );
  await rig().page.addScriptTag({ content: script });
  await run(`void (window.read = editors.${name}(place))`);
  await shows(FIELD, { value: START });
}

const holds = (text: string) => expect.poll(() => run('read()')).toBe(text);
const edit = (range: TextRange | undefined, text: string) =>
  act({ kind: 'edit', target: target(FIELD), range, text });

describe.each(['CodeMirror', 'ProseMirror', 'Lexical', 'React', 'contenteditable'])(
  '%s',
  (name) => {
    test('an edit reaches the model, and the editor’s own undo takes it back', async () => {
      await openEditor(name);
      await edit([4, 7], '2');
      await holds('One 2 three.\nFour five');
      await act({ kind: 'press', chords: [{ key: 'z', modifiers: ['primary'] }] });
      await holds(START);
    });

    test('line breaks press no Enter, and leave the caret after them', async () => {
      await openEditor(name);
      await run(`addEventListener('keydown', ({ key }) => key === 'Enter' && did(key), true)`);
      await edit([24, 24], '\n\n');
      await edit(undefined, 'Six');
      await holds(`${START}\n\nSix`);
      await shows(FIELD, { selection: [29, 29] });
      expect(await run('log')).toEqual([]);
    });

    test('fill replaces everything', async () => {
      await openEditor(name);
      await act({ kind: 'fill', target: target(FIELD), text: 'New' });
      await holds('New');
    });

    test('any edit changes its range and nothing else', async () => {
      await openEditor(name);
      let text = START;
      const edits = fc.tuple(
        fc.nat(99),
        fc.nat(4),
        fc.constantFrom('', 'x', 'Zoë', 'a\nb', '東京'),
      );
      for (const [place, length, insert] of await fc.sample(edits, { seed: 7, numRuns: 12 })) {
        const start = place % (text.length + 1);
        const end = Math.min(start + length, text.length);
        await look();
        await edit([start, end], insert);
        text = text.slice(0, start) + insert + text.slice(end);
        await shows(FIELD, { value: text });
        await holds(text);
      }
    });
  },
);

test.each(['ProseMirror', 'Lexical', 'contenteditable'])('%s makes a range bold', async (name) => {
  await openEditor(name);
  await act({ kind: 'format', target: target(FIELD), range: [4, 7], style: 'bold' });
  await expect.poll(() => run(`place.querySelector('b,strong')?.textContent`)).toBe('two');
});

test('a list is made by this editor’s button, never by another’s', async () => {
  const editor = (name: string, bar: string) =>
    `<section>${bar}<div contenteditable aria-label="${name}">Milk</div></section>`;
  await open(
    editor('First', `<button onclick="did('first')">Bullet list</button>`) + editor('Second', ''),
  );
  for (const name of ['Second', 'First']) {
    await act({ kind: 'format', target: target(name), range: [0, 4], style: 'bullets' });
  }
  expect(await run(`[log, document.querySelector('[aria-label=Second] li').textContent]`)).toEqual([
    ['first'],
    'Milk',
  ]);
});
