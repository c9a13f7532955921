import { expect, test } from 'vitest';
import { useBrowser } from './browsing.ts';

const { open, look, the, outline, parentOf, click, did, run, seen } = useBrowser();

test('what shows on hover is offered, and hovered for', async () => {
  await open(`<style>li button{display:none} li:hover button{display:inline}</style>
      <ul style="margin-top:300px"><li>Milk <button onclick="did('milk')">Remove</button></ul>`);
  expect(the('Remove').obstacle).toBe('hover');
  await click('Remove');
  await did('milk');
});

test('a menu within a menu that opens on hover is reached', async () => {
  await open(`<style>li { width: 99px; position: relative } li ul { display: none; position: absolute; left: 99px; top: 0; margin: 0; padding: 0 }
      li:hover > ul { display: block }</style>
      <ul style="margin-top:500px"><li>File<ul><li>Export<ul><li><a href="#" onclick="did('pdf')">PDF</a></ul></ul></ul>`);
  await click('PDF');
  await did('pdf');
});

test.each([
  ['details', '<details><summary>More</summary><button>Purge</button></details>'],
  [
    'a tab',
    '<b role="tab" aria-controls="p">More</b><div id="p" hidden><button>Purge</button></div>',
  ],
  ['a menu', '<button aria-expanded="false">More</button><div hidden><button>Purge</button></div>'],
])('what is in %s names its opener', async (_, html) => {
  await open(html);
  expect(the('Purge')).toMatchObject({ obstacle: 'closed', opener: the('More').id });
  expect(await click('Purge')).toMatchObject({ status: 'refused' });
});

test('what nothing opens, and what a closed dialog holds, is left out', async () => {
  await open(`<button>Delete</button><div hidden><button>Really</button></div>
      <button aria-expanded="false">Edit</button><dialog><button>Discard</button></dialog>`);
  expect(outline()).toEqual(['button Delete', 'button Edit']);
});

test.each([
  [
    'a modal dialog',
    '<dialog id="d"><button>Inside</button></dialog><script>d.showModal()</script>',
  ],
  ['aria-modal', '<div role="dialog" aria-modal="true"><button>Inside</button></div>'],
  [
    'a backdrop',
    '<div style="position:fixed;inset:0;background:#0008"></div><div style="position:fixed;top:40%"><button>Inside</button></div>',
  ],
])('%s shuts off the page', async (_, html) => {
  await open(
    `<button>Behind</button><button style="position:absolute;top:2000px">Below</button>${html}`,
  );
  expect(['Behind', 'Below', 'Inside'].map((name) => the(name).obstacle)).toEqual([
    'modal',
    'modal',
    undefined,
  ]);
});

test('a holder with no room hides what it clips, and not what is placed from outside it', async () => {
  const holder = (outer: string, inner: string, name: string) =>
    `<div style="height:0;overflow:auto;${outer}"><div><button style="${inner}">${name}</button></div></div>`;
  await open(
    holder('', 'position:fixed;top:90px', 'Stay') +
      holder('', '', 'Folded') +
      holder('position:relative', 'position:absolute', 'Held'),
  );
  expect(outline()).toEqual(['button Stay']);
  await click('Stay');
});

test('the fixed frame of an app is no backdrop', async () => {
  await open(
    `<div style="position:fixed;inset:0;overflow:auto"><button>Top</button><p style="height:3000px">Text</p></div>`,
  );
  expect(the('Top').obstacle).toBeUndefined();
  expect(parentOf(the('Top'))?.scroll?.maxY).toBeGreaterThan(2000);
});

test('a transition makes the page busy, and an endless spinner does not', async () => {
  await open(
    `<p id="it">Hello</p><script>it.animate({ opacity: [0.5, 1] }, { duration: 500, iterations: Infinity })</script>`,
  );
  expect(seen().busy).toBeUndefined();
  await run(`it.animate({ translate: ['0', '9px'] }, 1000).playbackRate = 0.001`);
  expect((await look()).busy).toBe(true);
});
