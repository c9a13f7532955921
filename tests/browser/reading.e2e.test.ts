import { describe, expect, test } from 'vitest';
import { useBrowser } from './browsing.ts';

const { open, look, the, all, outline, parentOf, click, did, shows, run, address, act, target } =
  useBrowser();
const HIDDEN = 'position:absolute;width:1px;height:1px;clip:rect(0 0 0 0);overflow:hidden';

describe('one control for each thing', () => {
  test('a hidden checkbox is its styled label', async () => {
    await open(`<label style="display:inline-flex"><input type="checkbox" style="${HIDDEN}">
      <span style="width:20px;height:20px;background:blue;cursor:pointer"></span>Agree</label>`);
    expect(outline()).toEqual(['checkbox Agree']);
    expect(the('Agree').box[2]).toBeGreaterThan(40);
    await click('Agree');
    await shows('Agree', { checked: true });
  });

  test('a custom select has its label, its chips and their buttons, and no backing select', async () => {
    const chip = (name: string) =>
      `<span style="background:#ddd">${name}<b style="cursor:pointer" onclick="did('${name}')">×</b></span>`;
    await open(`<label for="real">Extras</label><select id="real" multiple hidden></select>
      <div style="border:1px solid">${chip('Tea')} ${chip('Jam')}
        <input role="combobox" aria-expanded="false" style="border:0"></div>`);
    expect(outline()).toEqual(['combobox Extras', '  button Remove Tea', '  button Remove Jam']);
    expect(the('Extras')).toMatchObject({ chosen: ['Tea', 'Jam'], editable: true, multiple: true });
    await click('Remove Jam');
    await did('Jam');
  });

  test('a select that names itself by its value keeps its label', async () => {
    await open(`<label for="city">City</label>
      <span id="city" role="combobox" aria-label="Oslo" aria-expanded="true" aria-controls="list" style="border:1px solid">Oslo</span>
      <ul id="list" role="listbox"><li role="option" aria-selected="true">Oslo<li role="option">Rome</ul>`);
    expect(the('City')).toMatchObject({ chosen: ['Oslo'], popup: the({ role: 'listbox' }).id });
    expect(all({ role: 'option' }).map(({ selected }) => selected)).toEqual([true, false]);
  });

  test('a select with no role is known by the native one that it hides', async () => {
    await open(`<div style="position:relative;width:150px;border:1px solid;cursor:pointer" onclick="menu.hidden = false">
      <select hidden aria-label="Size"></select><div>Small</div>
      <div id="menu" hidden style="position:absolute;top:100%;width:100%;z-index:20"><div>Small</div><div>Large</div></div></div>`);
    expect(the('Size')).toMatchObject({ role: 'combobox', chosen: ['Small'], expanded: false });
    await click('Size');
    await shows('Size', { expanded: true, chosen: ['Small'] });
    expect(the('Large').role).toBe('option');
  });

  test('a select with nothing native behind it is known by what its style is called', async () => {
    await open(`<div class="my-select" style="width:150px;border:1px solid"><div tabindex="0" onclick="menu.hidden = false">Small</div></div>
      <div id="menu" hidden style="position:absolute"><div style="box-shadow:0 0 4px;cursor:pointer;width:150px"><div class="item">Small</div><div class="item">Large</div><div class="item">Huge</div></div></div>`);
    expect(the({ role: 'combobox' })).toMatchObject({ chosen: ['Small'], expanded: false });
  });

  test('a field that is clear until it has the focus is a field', async () => {
    await open(`<div style="cursor:text;border:1px solid"><div style="opacity:0"><div><input aria-label="Town"></div></div></div>
      <div style="opacity:0"><input aria-label="Trap" tabindex="-1"></div>`);
    expect(outline()).toEqual(['textbox Town']);
  });

  test('an icon that is hidden while the pointer is away is offered', async () => {
    await open(`<style>p:not(:hover) i { visibility: hidden }</style>
      <p>Milk <i title="Remove" style="cursor:pointer" onclick="did('gone')">×</i></p>`);
    expect(the('×').obstacle).toBe('hover');
  });

  test('a plain field that only claims to be a new password is read', async () => {
    await open(`<label>Street <input autocomplete="new-password" value="Quay Road"></label>
      <label>New password <input autocomplete="new-password" value="hunter2"></label>`);
    expect(all({ role: 'textbox' }).map(({ value }) => value)).toEqual(['Quay Road', undefined]);
  });

  test('a notice in a corner that claims to be modal leaves the page in use', async () => {
    await open(`<button>Save</button>
      <div role="dialog" aria-modal="true" style="position:fixed;bottom:0"><button>Accept</button></div>`);
    expect(the('Save').obstacle).toBeUndefined();
  });

  test('a grey placeholder is a hint and no choice', async () => {
    await open(
      `<button role="combobox" aria-label="Pet"><span style="color:#999">Pick one</span></button>`,
    );
    expect(the('Pet')).toMatchObject({ chosen: [], hints: ['Pick one'] });
  });

  test('a password stays unread while the page shows it in clear', async () => {
    await open(`<input id="secret" aria-label="Key" type="password" value="hunter2">`);
    await run(`secret.type = 'text'`);
    expect(JSON.stringify(await look())).not.toContain('hunter2');
  });
});

describe('things with no role', () => {
  test.each([
    [
      'a listener',
      `<div id="it">Go</div><script>it.addEventListener('click', () => did('go'))</script>`,
    ],
    ['a handler property', `<div id="it">Go</div><script>it.onclick = () => did('go')</script>`],
    ['a pointer cursor', `<body onclick="did('go')"><span style="cursor:pointer">Go</span>`],
  ])('%s makes a clickable', async (_, html) => {
    await open(`${html}<p>Plain</p>`);
    expect(outline()).toEqual(['clickable Go', 'text Plain']);
    await click('Go');
    await did('go');
  });

  test('a custom element has the role and state that it declares from within', async () => {
    await open(`<x-flip>Dark</x-flip><script>customElements.define('x-flip', class extends HTMLElement {
      inner = Object.assign(this.attachInternals(), { role: 'switch', ariaChecked: 'false' });
      connectedCallback() { this.onclick = () => (this.inner.ariaChecked = 'true'); }
    })</script>`);
    expect(the('Dark')).toMatchObject({ role: 'switch', checked: false });
    await click('Dark');
    await shows('Dark', { checked: true });
  });

  test('a pill with a knob is a switch, and the knob tells its state', async () => {
    await open(`<style>div { position: relative; width: 40px; height: 20px; border-radius: 10px }
      div::after { content: ''; position: absolute; left: 2px; width: 16px; height: 16px }
      .a::after { transform: translateX(20px) }</style><div onclick="classList.toggle('a')"></div>`);
    expect(the({ role: 'switch' }).checked).toBe(false);
    await click({ role: 'switch' });
    await shows({ role: 'switch' }, { checked: true });
  });

  test('a small empty square is a checkbox, and a coloured one is not', async () => {
    await open(`<style>b { display: block; width: 16px; height: 16px; border: 1px solid } .a::after { content: '✓' }</style>
      <b onclick="classList.toggle('a')"></b><b onclick="" style="background:red"></b>`);
    expect(outline()).toEqual(['checkbox', 'clickable']);
    await click({ role: 'checkbox' });
    await shows({ role: 'checkbox' }, { checked: true });
  });

  test('a list with one handler offers its items', async () => {
    await open(`<ul style="cursor:pointer" onclick=""><li>One<li>Two<li>Three</ul>`);
    expect(all({ role: 'clickable' }).map(({ name }) => name)).toEqual(['One', 'Two', 'Three']);
  });

  test.each([
    ['<i class="xy xy-trash-can"></i>', 'trash can'],
    ['<span xy-icon="icon: camera"></span>', 'camera'],
    ['<img alt="icon" src="/pencil.svg">', 'pencil'],
    ['<svg width="9" height="9"><title>Archive</title></svg>', 'Archive'],
    ['<svg width="9" height="9"><use href="#icon-gear"/></svg>', 'gear'],
    ['<span style="font-family:Some Icons">content_copy</span>', 'content copy'],
    ['<style>b::after{content:"✎"}</style><b></b>', '✎'],
  ])('the icon %s is a hint', async (icon, hint) => {
    await open(`<button style="width:40px;height:40px">${icon}</button>`);
    expect(the({ role: 'button' })).toMatchObject({
      name: '',
      hints: expect.arrayContaining([hint]),
    });
  });

  test('the stars of a rating are counted, and only the last lit one is checked', async () => {
    const star = (lit: boolean) =>
      `<li><span role="radio" aria-checked="${lit}" aria-label="star"><img width="9" height="9"></span>`;
    await open(
      `<label for="it">Taste</label><ul id="it">${[true, true, false].map(star).join('')}</ul>`,
    );
    expect(outline().slice(1)).toEqual([
      'group Taste',
      '  radio 1 star',
      '  radio 2 stars',
      '  radio 3 stars',
    ]);
    expect(the({ checked: true }).name).toBe('2 stars');
  });

  test('text that a label overrides is a hint', async () => {
    await open(`<button aria-label="Submit order">Buy</button>`);
    expect(the('Submit order').hints).toEqual(['Buy']);
  });
});

describe('structure', () => {
  test('rows are named by their text, without their buttons', async () => {
    await open(
      `<table><tr><th aria-sort="ascending">Name<th></tr><tr><td>Ann <b>Lee</b><td><button>Delete</button></table>`,
    );
    expect(the('Name')).toMatchObject({ role: 'columnheader', sort: 'ascending' });
    expect(parentOf(parentOf(the('Delete'))!)).toMatchObject({ role: 'row', name: 'Ann Lee' });
  });

  test('like cards are rows, and a section is named by its heading', async () => {
    const card = (name: string) =>
      `<div class="card"><b>${name}</b><p>€5</p><button>Buy</button></div>`;
    await open(
      `<div><h2>Lamps</h2>${card('Oak')}${card('Tin')}</div><div><h2>Help</h2><a href="#">Ask</a></div>`,
    );
    expect(outline().filter((line) => /row|group/.test(line))).toEqual([
      'group Lamps',
      '  row Oak €5',
      '  row Tin €5',
      'group Help',
    ]);
  });

  test('the rows of a virtual grid are whole, and in the order that is seen', async () => {
    const row = (index: number, left: number, cell: string) =>
      `<div role="row" aria-rowindex="${index}" style="position:absolute;top:${index * 30}px;left:${left}px"><span role="gridcell">${cell}</span></div>`;
    const pay = `<button onclick="did('paid')">Pay</button>`;
    await open(
      `<div role="grid" style="height:99px"><div>${row(2, 0, 'Bob')}${row(1, 0, 'Ann')}</div><div>${row(2, 99, pay)}${row(1, 99, '€5')}</div></div>`,
    );
    expect(all({ role: 'row' }).map(({ name }) => name)).toEqual(['Ann €5', 'Bob']);
    await act({ kind: 'click', gesture: 'single', target: { ...target('Pay'), row: 'Bob' } });
    await did('paid');
  });

  test('a key names the field that holds its value', async () => {
    await open(`<ul><li><b contenteditable>copies</b> : <b contenteditable>2</b></ul>`);
    expect(the('copies').value).toBe('2');
  });

  test('a sentence in pieces is one text', async () => {
    await open(`<p>Pay <b>n</b>ow or <i>later</i>.</p>`);
    expect(outline()).toEqual(['text Pay now or later.']);
  });

  test('open and closed shadow roots are read through their slots', async () => {
    await open(`<div id="host">Slotted</div><script>
      const root = host.attachShadow({ mode: 'closed' });
      root.innerHTML = '<button><slot></slot></button><span></span>';
      root.firstChild.onclick = () => did('closed');
      root.lastChild.attachShadow({ mode: 'open' }).innerHTML = '<label>Deep <input></label>';
    </script>`);
    expect(outline()).toEqual(['button Slotted', 'textbox Deep']);
    await click('Slotted');
    await did('closed');
  });

  test('frames of other sites are stitched in, at their places on the screen', async () => {
    const inner = address(`<body style="margin:0"><button onclick="did('inner')">Inner</button>`);
    const outer = address(
      `<body style="margin:0"><iframe title="Card" src="${inner}" style="border:5px solid;margin-left:20px"></iframe>`,
      'localhost',
    );
    await open(
      `<body style="margin:0"><iframe title="Pay" src="${outer}" style="border:0;margin:2000px 100px;width:400px;height:300px"></iframe>`,
    );
    await expect
      .poll(() => look().then(outline))
      .toEqual(['group Pay', '  group Card', '    button Inner']);
    expect(the('Inner')).toMatchObject({
      obstacle: 'offscreen',
      box: [125, 2005, expect.any(Number), expect.any(Number)],
    });
    await click('Inner');
    await did('inner');
  });
});
