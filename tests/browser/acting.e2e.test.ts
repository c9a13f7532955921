import { describe, expect, test } from 'vitest';
import { startBrowserSurface } from '../../runtime/surfaces/browser.ts';
import { until } from '../support/until.ts';
import { useBrowser } from './browsing.ts';

const { open, look, the, target, act, click, did, shows, run, address, rig, seen } = useBrowser();
const DELIVERED = { status: 'delivered' };
const STALE = { status: 'refused', stale: true };
const isLoaded = () => !seen().busy && !seen().unreadable;
const eventually = (read: () => unknown) => expect.poll(() => look().then(read));

describe('the pointer', () => {
  test('a click is trusted, and grants user activation', async () => {
    await open(
      `<button onclick="did(event.isTrusted + ' ' + navigator.userActivation.isActive)">Copy</button>`,
    );
    await click('Copy');
    await did('true true');
  });

  test('double click, right click and hover', async () => {
    await open(`<p>Elsewhere</p><button ondblclick="did('double')" oncontextmenu="did('right'); return false">It</button>
      <button onmouseenter="did('over')">Tip</button>`);
    await act({ kind: 'click', target: target('It'), gesture: 'double' });
    await act({ kind: 'click', target: target('It'), gesture: 'right' });
    await act({ kind: 'hover', target: target('Tip') });
    await did('double', 'right', 'over');
  });

  test('a click on a row avoids the button in its middle', async () => {
    await open(`<div role="row" onclick="did(event.target.localName === 'button' ? 'button' : 'row')" style="display:flex;justify-content:center">
      <button>Delete</button><span>Ann</span></div>`);
    await click({ role: 'row' });
    await did('row');
  });

  test('a target is scrolled out from under a fixed header, and inside its pane', async () => {
    await open(`<div style="position:fixed;top:0;height:90px;width:100%;background:red;z-index:1"></div>
      <div style="height:200px;margin:900px 0;overflow:auto"><button style="margin:700px 0" onclick="did('far')">Far</button></div>`);
    await click('Far');
    await did('far');
  });

  test('a covered target is refused', async () => {
    await open(
      `<button>Pay</button><div style="position:fixed;top:0;left:0;width:300px;height:99px" onclick="did('cover')">Offer</div>`,
    );
    expect(await click('Pay')).toMatchObject({ status: 'refused', stale: false });
    await did();
  });

  test('a press that would land on something else is swallowed', async () => {
    await open(`<button onpointerover="trap.hidden = false" onclick="did('pay')" style="margin:300px 500px">Pay</button>
      <button id="trap" hidden style="position:fixed;inset:0;width:100%" onpointerdown="did('trap')" onclick="did('trap')">Trap</button>`);
    expect(await click('Pay')).toMatchObject(STALE);
    await did();
  });

  test('a moving target is waited for', async () => {
    await open(
      `<button id="it" onclick="did(it.getAnimations().length + ' moving')">Late</button>`,
    );
    await run(`it.animate({ translate: ['600px', '0'] }, 300).ready.then(() => {})`);
    await click('Late');
    await did('0 moving');
  });

  test('an element that now shows another record is refused', async () => {
    await open(
      `<ul><li><span id="who">Maria</span> <button onclick="did(who.textContent)">Delete</button></ul>`,
    );
    const order = {
      kind: 'click',
      gesture: 'single',
      target: { ...target('Delete'), row: 'Maria' },
    } as const;
    expect(await act(order)).toEqual(DELIVERED);
    await run(`who.textContent = 'Marian'`);
    expect(await act(order)).toMatchObject(STALE);
    await did('Maria');
  });

  test('drag works the browser’s own drag and drop', async () => {
    await open(`<p draggable="true" ondragstart="event.dataTransfer.setData('text', 'card')">Card</p>
      <p style="margin-top:200px" ondragover="return false" ondrop="did(event.dataTransfer.getData('text')); return false">Bin</p>`);
    await act({ kind: 'drag', target: target('Card'), onto: target('Bin') });
    await did('card');
  });
});

describe('the keyboard', () => {
  test('a chord has its key, code and modifiers', async () => {
    await open(
      `<script>onkeydown = (e) => did([e.key, e.code, e.altKey, e.shiftKey].join())</script>`,
    );
    await act({ kind: 'press', chords: [{ key: 'k', modifiers: ['alt', 'shift'] }] });
    await did('K,KeyK,true,true');
    expect(
      await act({ kind: 'press', chords: [{ key: 'Whatever', modifiers: [] }] }),
    ).toMatchObject({ status: 'refused' });
  });

  test('Stop ends a run of keys, and leaves none down', async () => {
    await open(
      `<script>let down = 0, all = 0; onkeydown = () => { down++; all++ }; onkeyup = () => down--</script>`,
    );
    const stop = new AbortController();
    const chords = Array.from({ length: 5000 }, () => ({ key: 'x', modifiers: ['alt' as const] }));
    const delivery = act({ kind: 'press', chords }, stop.signal);
    await rig().page.waitForFunction('all > 0');
    stop.abort();
    expect(await delivery).toMatchObject({ status: 'unknown' });
    expect(await run('[down, all < 5000]')).toEqual([0, true]);
  });

  test('a field behind a dialog takes no text', async () => {
    await open(
      `<input id="it" aria-label="Name"><div id="cover" hidden style="position:fixed;inset:0"></div>`,
    );
    await run('cover.hidden = false');
    expect(await act({ kind: 'fill', target: target('Name'), text: 'x' })).toMatchObject({
      status: 'refused',
    });
    expect(await run('it.value')).toBe('');
  });

  test('text does not follow a focus that the page has moved', async () => {
    await open(
      `<input aria-label="Name" onfocus="queueMicrotask(() => other.focus())"><input id="other">`,
    );
    expect(await act({ kind: 'fill', target: target('Name'), text: 'x' })).toMatchObject({
      status: 'refused',
    });
    expect(await run('other.value')).toBe('');
  });

  test('a field with no selection offsets can be edited', async () => {
    await open(`<input type="email" aria-label="Mail" value="ann@old.org">`);
    await act({ kind: 'edit', target: target('Mail'), range: [4, 7], was: 'old', text: 'new' });
    await shows('Mail', { value: 'ann@new.org' });
  });

  test('an editor that fills a frame has the frame’s name, the focus and the caret', async () => {
    await open(`<iframe title="Letter" srcdoc="<body contenteditable>Dear Ann"></iframe>`);
    await shows('Letter', { value: 'Dear Ann' });
    await act({ kind: 'edit', target: target('Letter'), range: [5, 8], was: 'Ann', text: 'Bo' });
    await shows('Letter', { value: 'Dear Bo', focused: true, selection: [7, 7] });
  });
});

describe('values and positions', () => {
  test('set takes a date, and refuses what the field would not keep', async () => {
    await open(
      `<input type="date" aria-label="Day" max="2031-01-01" onchange="did(value)"><input type="range" aria-label="Bass" max="10">`,
    );
    const set = (name: string, value: string) => act({ kind: 'set', target: target(name), value });
    for (const [name, value] of [
      ['Day', '2040-01-01'],
      ['Day', 'soon'],
      ['Bass', '11'],
    ]) {
      expect(await set(name, value)).toMatchObject({ status: 'refused' });
    }
    await set('Day', '2030-06-14');
    await did('2030-06-14');
  });

  test('scroll moves the page or one pane', async () => {
    await open(
      `<div aria-label="Pane" style="height:99px;overflow:auto;scroll-behavior:smooth"><p style="height:900px">Long</p></div><p style="height:3000px">Longer</p>`,
    );
    await act({ kind: 'scroll', target: target({ name: 'Pane' }), x: 0, y: 300 });
    await act({ kind: 'scroll', target: target({ role: 'page' }), x: 0, y: 50 });
    await look();
    expect([the({ name: 'Pane' }).scroll?.y, the({ role: 'page' }).scroll?.y]).toEqual([300, 50]);
  });

  test('find selects text and scrolls to it', async () => {
    await open(`<p style="margin-top:3000px">A Needle here</p>`);
    expect(await act({ kind: 'find', text: 'thread' })).toMatchObject({ status: 'refused' });
    await act({ kind: 'find', text: 'needle' });
    expect(await run('[String(getSelection()), scrollY > 2000]')).toEqual(['Needle', true]);
  });

  test('marks are drawn at their controls, over a modal dialog too', async () => {
    await open(`<dialog id="d"><button>Yes</button></dialog><script>d.showModal()</script>`);
    await rig().surface.mark([{ id: the('Yes').id, label: '<b>7' }]);
    const drawn = await rig().page.getByText('<b>7').boundingBox();
    expect(Math.hypot(drawn!.x - the('Yes').box[0], drawn!.y - the('Yes').box[1])).toBeLessThan(12);
    await rig().surface.mark([]);
    expect(await rig().page.getByText('<b>7').count()).toBe(0);
  });
});

describe('tabs', () => {
  test('navigate, go back, zoom, and click while zoomed', async () => {
    const { url } = await open(`<button style="margin:200px" onclick="did('hit')">Here</button>`);
    await act({ kind: 'navigate', url: address('<title>Second</title>') });
    await eventually(() => isLoaded() && seen().title).toBe('Second');
    await act({ kind: 'history', go: 'back' });
    await eventually(() => isLoaded() && seen().url).toBe(url);
    await act({ kind: 'zoom', factor: 1.5 });
    await eventually(() => seen().zoom).toBe(1.5);
    await click('Here');
    await did('hit');
    await act({ kind: 'zoom', factor: 1 });
  });

  test('an address that would run a script is refused', async () => {
    await open('');
    expect(await act({ kind: 'navigate', url: 'javascript:did(1)' })).toMatchObject({
      status: 'refused',
    });
  });

  test('a forbidden page is unreadable, its tab can be closed, and orders for another are refused', async () => {
    const { document } = await open('<button>First</button>');
    const action = { kind: 'click', target: target('First'), gesture: 'single' } as const;
    await act({ kind: 'newTab', url: 'chrome://version/' });
    await eventually(() => seen().unreadable).toMatch(/does not let extensions/);
    const signal = new AbortController().signal;
    expect(await rig().surface.act({ surface: 'browser', document, action }, signal)).toMatchObject(
      STALE,
    );
    await act({ kind: 'tab', go: 'close', tab: seen().tabs!.find(({ active }) => active)!.id });
    await eventually(() => seen().document).toBe(document);
  });
});

describe('pages that do not answer', () => {
  test('a script’s dialog is answered like any other', async () => {
    // With no listener, Playwright would dismiss it.
    rig().page.once('dialog', () => undefined);
    await open(`<button onclick="did(prompt('Your name?'))">Ask</button>`);
    expect(await click('Ask')).toEqual(DELIVERED);
    await look();
    expect(the({ role: 'dialog' }).name).toBe('Your name?');
    await act({ kind: 'fill', target: target({ role: 'textbox' }), text: 'Ann' });
    await click('OK');
    await did('Ann');
  });

  test('a hung page is unreadable, and takes no input later', async () => {
    await open(`<button onclick="did('late')">Go</button>`);
    const [order, { document }] = [target('Go'), seen()];
    // A synchronous request hangs the page until it is answered.
    const hung = Promise.withResolvers();
    await rig().page.route('**/hang', hung.resolve, { times: 1 });
    await run(`setTimeout(() => {
      const request = new XMLHttpRequest();
      request.open('GET', '/hang', false);
      request.send();
    })`);
    const request = await hung.promise;
    const action = { kind: 'click', target: order, gesture: 'single' } as const;
    const [delivery] = await Promise.all([
      rig().surface.act({ surface: 'browser', document, action }, new AbortController().signal),
      look(),
    ]);
    expect(delivery).toMatchObject({ status: 'refused', reason: 'The page is not responding.' });
    expect(seen().unreadable).toBe('The page is not responding.');
    await request.fulfill();
    await eventually(isLoaded).toBe(true);
    await did();
  });
});

describe('the connection', () => {
  test('a page has no way to message the extension', async () => {
    await open('');
    expect(await run('typeof chrome.runtime')).toBe('undefined');
  });

  test('the extension comes back by itself when the runtime does', async () => {
    await open(`<button onclick="did('again')">Go</button>`);
    await rig().surface.close();
    rig().surface = await startBrowserSurface(rig().context);
    await until('the extension', 30, rig().surface.connected);
    await look();
    await click('Go');
    await did('again');
  });
});

test('a page that Chrome keeps the debugger out of still takes clicks and text', async () => {
  await open(`<button onclick="did('pressed ' + event.isTrusted)">Go</button><input aria-label="Town">
    <iframe id="viewer" srcdoc="<p>Page one"></iframe>`);
  await run(`new Promise((resolve) => {
    viewer.contentWindow.onhashchange = () => resolve();
    viewer.contentWindow.location.hash = 'page=1';
  })`);
  await look();
  await click('Go');
  await did('pressed false');
  await act({ kind: 'fill', target: target('Town'), text: 'Zoë' });
  await shows('Town', { value: 'Zoë' });
});
