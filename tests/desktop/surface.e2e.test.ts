import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MOST_CONTROLS } from '#contract';
import { startGtkApp } from './gtk-app.ts';
import { type Rig, startRig } from './rig.ts';

let rig: Rig;
beforeAll(async () => void (rig = await startRig()));
afterAll(() => rig.close());

const holds = (state, app = rig.app) => expect.poll(() => app.ask('state')).toMatchObject(state);
const shows = (name, fields, words = name) =>
  expect.poll(() => rig.look(words).then(() => rig.control(name))).toMatchObject(fields);
const keys = (text) => Array.from(text, (key) => ({ key, modifiers: [] }));

describe('keys and text', () => {
  const TEXT = 'Zoë paid 5 € — 東京 😀 qwam';

  test.each(['fr', 'us(dvorak)', 'ru', 'us'])('are exact on the layout %s', async (name) => {
    await rig.open('Form');
    // The server keeps a layout for each keyboard, and XTEST's comes to life with its first key.
    rig.desktop.run('xdotool', 'key', 'shift');
    rig.desktop.run('setxkbmap', name);
    expect(rig.desktop.run('setxkbmap', '-query')).toContain(name);
    const chords = [
      { key: 'End', modifiers: [] },
      { key: 'a', modifiers: ['primary'] },
      ...keys(TEXT),
    ];
    await rig.act({ kind: 'press', target: rig.target('Name'), chords });
    await holds({ name: TEXT });
  });

  test('Caps Lock changes no letter, and stays on', async () => {
    await rig.open('Form');
    rig.desktop.run('xdotool', 'key', 'Caps_Lock');
    await rig.act({ kind: 'press', target: rig.target('Name'), chords: keys('aB') });
    await holds({ name: 'aB' });
    rig.desktop.run('xdotool', 'key', '38', 'Caps_Lock');
    await holds({ name: 'aBA' });
  });

  test('the clipboard keeps its image', async () => {
    await rig.open('Form');
    const clipboard = ['-selection', 'clipboard', '-t', 'image/png'];
    const owner = rig.desktop.launch(['xclip', '-quiet', ...clipboard]);
    owner.stdin.end('a picture');
    await expect.poll(() => rig.desktop.run('xclip', '-o', ...clipboard)).toBe('a picture');
    await rig.act({ kind: 'edit', target: rig.target('Notes'), text: ` ${TEXT}` });
    await holds({ notes: `one two three ${TEXT}` });
    expect(rig.desktop.run('xclip', '-o', ...clipboard)).toBe('a picture');
    await rig.desktop.end(owner);
  });

  test('a correction that the field cuts short leaves the original', async () => {
    await rig.open('Form');
    await rig.app.ask('limit', 6);
    const edit = { range: [0, 4], was: 'Mira', text: 'Maximilian' };
    await rig.act({ kind: 'edit', target: rig.target('Name'), ...edit });
    expect(await rig.app.ask('state')).toMatchObject({ name: 'Mira' });
  });

  test('a secure field is filled without being read', async () => {
    await rig.open('Form');
    await rig.act({ kind: 'fill', target: rig.target('Password'), text: 'swordfish' });
    await expect.poll(() => rig.app.ask('password')).toBe('swordfish');
    expect(JSON.stringify(await rig.look())).not.toContain('swordfish');
  });

  test('a field that was filled has its caret after the text', async () => {
    await rig.open('Form');
    await rig.act({ kind: 'fill', target: rig.target('Name'), text: 'Ada' });
    await expect.poll(() => rig.look().then(() => rig.control('Name').selection)).toEqual([3, 3]);
  });

  test('Stop in a run of shortcuts ends it, and leaves no modifier down', async () => {
    await rig.open('Form');
    const stop = new AbortController();
    const chords = Array(20_000).fill({ key: 'x', modifiers: ['shift'] });
    const delivery = rig.act({ kind: 'press', target: rig.target('Name'), chords }, stop.signal);
    await holds({ name: expect.stringContaining('XX') });
    stop.abort();
    expect(await delivery).toEqual({ status: 'unknown', reason: 'Stopped.' });
    rig.desktop.run('xdotool', 'key', '38');
    await holds({ name: expect.stringMatching(/^X+a$/) });
  });

  test('a click waits for the user to let go of a modifier', async () => {
    await rig.open('Form');
    rig.desktop.run('xdotool', 'keydown', '64');
    const delivery = rig.click('Save');
    await rig.look();
    expect(await rig.app.ask('state')).toMatchObject({ saves: 0 });
    rig.desktop.run('xdotool', 'keyup', '64');
    expect(await delivery).toEqual({ status: 'delivered' });
    await holds({ saves: 1 });
  });
});

describe('menus and tables', () => {
  test('a closed item names its opener, and an open menu blocks all else', async () => {
    await rig.open('Library');
    await shows('About…', { obstacle: 'closed', opener: rig.control('Help').id });
    await rig.click('Help');
    await shows('Save', { obstacle: 'modal' });
    expect(rig.control('About…').obstacle).toBeUndefined();
    expect(await rig.click('Save')).toMatchObject({ status: 'refused' });

    // Asked to press this item itself, the app would answer nothing until the dialog closed.
    await rig.click('About…');
    await rig.comesUp('About');
    await rig.click('Close');
    await rig.comesUp('Library');
  });

  test('a table of 5,000 rows is read in part, and a row out of view is scrolled to', async () => {
    await rig.open('Library');
    const { controls, partial } = await rig.look('book 300', 'everything');
    expect(partial).toBe(true);
    expect(controls.length).toBeLessThanOrEqual(MOST_CONTROLS);
    const row = controls.find(({ role, name }) => role === 'row' && name === 'Book 300');
    const cells = controls.filter(({ parent }) => parent === row.id);
    expect(cells).toMatchObject([{ role: 'checkbox', checked: false }, { obstacle: 'offscreen' }]);

    const target = { ...rig.target('Book 300'), row: 'Book 300' };
    const click = (target) => rig.act({ kind: 'click', target, gesture: 'single' });
    expect(await click({ ...target, row: 'Book 301' })).toMatchObject({ stale: true });
    expect(await click(target)).toEqual({ status: 'delivered' });
    await shows('Book 300', { selected: true });
  });
});

describe('a reading of a moment ago', () => {
  const glance = () =>
    rig.surface.observe({ reach: 'named', words: [], include: [], mayReuse: true });

  test.each([
    ['rename', { name: 'Discard' }],
    ['disable', { name: 'Save', disabled: true }],
    ['tick', { name: 'News', checked: true }],
  ])('does not outlive a change: %s', async (change, control) => {
    await rig.open('Form');
    await rig.look();
    await rig.app.ask(change);
    expect((await glance()).controls).toContainEqual(expect.objectContaining(control));
  });

  test('does not let a click turn off what was to be turned on', async () => {
    await rig.open('Form');
    await rig.app.ask('tick');
    expect(await rig.click('News')).toMatchObject({ status: 'refused', stale: true });
    expect(await rig.app.ask('state')).toMatchObject({ news: true });
  });
});

describe('when things go wrong', () => {
  test('an app that hangs is named, and its window can still be put away', async () => {
    await rig.open('Form');
    const save = rig.target('Save');
    rig.app.child.kill('SIGSTOP');
    try {
      const refusal = await rig.act({ kind: 'click', target: save, gesture: 'single' });
      expect(refusal).toMatchObject({ status: 'refused', reason: '“Form” is not responding.' });
      const { unreadable, windows } = await rig.look('', 'desktop');
      expect(unreadable).toBe('“Form” is not responding.');
      await rig.act({ kind: 'window', go: 'minimise', window: windows[0].id });
      const state = async () => (await rig.look('', 'desktop')).windows[0].state;
      await expect.poll(state).toBe('minimised');
    } finally {
      rig.app.child.kill('SIGCONT');
    }
    expect(await rig.app.ask('state')).toMatchObject({ saves: 0 });
  });

  test('nothing goes to a window that took the focus, and the step is not tried there', async () => {
    const { document } = await rig.open('Form');
    const other = startGtkApp(rig.desktop);
    await rig.open('Form', other);
    const order = { surface: 'desktop', document, action: { kind: 'press', chords: keys('x') } };
    expect(await rig.surface.act(order, new AbortController().signal)).toEqual({
      status: 'refused',
      reason: 'The window lost the focus.',
      stale: false,
    });
    await rig.desktop.end(other.child);
  });

  test('a control under another window is not clicked', async () => {
    const { document } = await rig.open('Form');
    const save = rig.target('Save');
    const [{ id }] = (await rig.look('', 'desktop')).windows;
    const other = startGtkApp(rig.desktop);
    await rig.open('Library', other);
    const [cover, form] = (await rig.look('', 'desktop')).windows;
    await rig.act({ kind: 'placeWindow', window: cover.id, box: form.box });
    const corner = async () => (await rig.look('', 'desktop')).windows[0].box.slice(0, 2);
    await expect.poll(corner).toEqual(form.box.slice(0, 2));
    rig.desktop.run('xdotool', 'windowfocus', '--sync', id.split(':')[0]);
    await expect.poll(async () => (await rig.look()).document).toBe(document);
    expect(await rig.act({ kind: 'click', target: save, gesture: 'single' })).toMatchObject({
      status: 'refused',
      reason: expect.stringContaining('covered'),
    });
    await rig.desktop.end(other.child);
  });

  test.each(['file:///etc/passwd', 'javascript:alert(1)', '--help'])(
    '%s is not opened',
    async (url) => {
      expect(await rig.act({ kind: 'folder', url })).toMatchObject({ status: 'refused' });
    },
  );
});

test('clicks land on a display of double density', async () => {
  const dense = startGtkApp(rig.desktop, { GDK_SCALE: '2' });
  await rig.open('Form', dense);
  await rig.click('News');
  await holds({ news: true }, dense);
  await rig.desktop.end(dense.child);
});
