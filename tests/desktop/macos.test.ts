// No Mac is at hand. These elements answer as Apple's headers say that AppKit's do.
import { expect, test } from 'vitest';
import { wordsOf } from '#contract';
import { createMenus } from '../../native/macos/menus.ts';
import { readTree } from '../../native/macos/tree.ts';
import { createWindows } from '../../native/macos/windows.ts';
import { createDesktop } from '../../native/surface/desktop.ts';

function createMac() {
  const sent = [];
  let count = 0;
  let messages = 0;
  function element(Role, box, facts = {}, pid = 7) {
    const [x, y, width, height] = box ?? [0, 900, 0, 0];
    const all = { Role, Position: [x, y], Size: [width, height], ...facts };
    return {
      key: `e${++count}`,
      pid,
      all,
      read(...names) {
        messages++;
        sent.push(
          ...(all.Subrole === 'AXSecureTextField' && names.includes('Value') ? ['leak'] : []),
        );
        return Object.fromEntries(
          names.filter((name) => name in all).map((name) => [name, all[name]]),
        );
      },
      set: (name, value) => (sent.push([name, value]), (all[name] = value), true),
      perform: (action) => (sent.push(action), true),
    };
  }
  const menu = (Title, x, ...items) =>
    element('AXMenuBarItem', [x, 0, 40, 24], {
      Title,
      Children: [
        element('AXMenu', null, {
          Children: items.map((item) => element('AXMenuItem', null, item)),
        }),
      ],
    });

  const label = element('AXStaticText', [110, 130, 60, 20], { Value: 'Name:' });
  const name = element('AXTextField', [180, 130, 200, 20], {
    TitleUIElement: label,
    Value: '007',
    Focused: true,
    SelectedTextRange: [1, 2],
  });
  const rows = Array.from({ length: 5000 }, (_, at) => {
    const box = [110, 300 + 20 * at, 300, 20];
    const text = element('AXTextField', box, { Value: `File ${at}` });
    return element('AXRow', box, { Children: [element('AXCell', box, { Children: [text] })] });
  });
  const table = element('AXOutline', [110, 300, 300, 100_000], {
    Rows: rows,
    VisibleRows: rows.slice(0, 5),
    Children: rows,
  });
  const save = element('AXButton', [400, 420, 80, 24], { Title: 'Save' });
  const close = element('AXButton', [104, 104, 14, 14], {
    Subrole: 'AXCloseButton',
    Description: 'close',
  });
  const window = element('AXWindow', [100, 100, 400, 360], {
    Title: 'Form',
    DefaultButton: save,
    CloseButton: close,
    Children: [
      close,
      label,
      name,
      element('AXTextField', [180, 160, 200, 20], {
        Subrole: 'AXSecureTextField',
        PlaceholderValue: 'Password',
      }),
      element('AXCheckBox', [180, 190, 40, 20], {
        Subrole: 'AXSwitch',
        Description: 'News',
        Value: 1,
      }),
      element('AXPopUpButton', [180, 220, 99, 20], {
        Title: 'Oslo',
        Value: 'Oslo',
        Description: 'City',
      }),
      element('AXScrollArea', [110, 300, 300, 100], {
        Children: [table, element('AXScrollBar', [395, 300, 15, 100], { Value: 0 })],
      }),
      save,
    ],
  });
  const MenuBar = element('AXMenuBar', [0, 0, 1440, 24], {
    Children: [
      menu('Apple', 0, { Title: 'Log Out…' }),
      menu(
        'View',
        40,
        { Title: 'Ruler', MenuItemMarkChar: '✓' },
        { Title: '' },
        { Title: 'Zoom In' },
      ),
    ],
  });
  const app = element('AXApplication', null, {
    Frontmost: true,
    FocusedWindow: window,
    Windows: [window],
    MenuBar,
    Children: [window, MenuBar],
  });
  const hung = {
    ...element('AXApplication', null, {}, 8),
    read: () => expect.unreachable('It hangs.'),
  };

  const hit = { element: element('AXButton', null, { Window: window }, 99) };
  const windows = createWindows({
    system: element('AXSystemWide'),
    application: (pid) => (pid === 7 ? app : hung),
    elementAt: () => hit.element,
    serverWindows: () => [7, 8].map((pid) => ({ pid, box: [100, 100, 400, 360] })),
    displays: () => [[0, 0, 1440, 900]],
    appOf: (pid) => `App ${pid}`,
  });
  const menus = createMenus();
  const desktop = createDesktop({
    obstruction: async () => undefined,
    read: async (front, scope) => readTree(windows.rootsOf(front.id), front, scope, menus),
    windows,
    apps: { installed: async () => [] },
    input: {
      modified: () => false,
      reaches: windows.reaches,
      move: async () => {},
      click: async (point) => void sent.push(point),
      press: async ({ key }) => void sent.push(key),
    },
  });

  let seen;
  const control = (text) =>
    seen.controls.findLast((each) => each.name === text && each.role !== 'menu');
  return {
    app,
    window,
    save,
    hit,
    element,
    sent,
    control,
    messages: () => messages,
    look: async (words = '', reach = 'named') =>
      (seen = await desktop.observe({ reach, words: wordsOf(words), include: [] })),
    act(action, on) {
      const target = on.id ? on : control(on);
      return desktop.act({
        surface: 'desktop',
        document: seen.document,
        action: { ...action, target },
      });
    },
  };
}

const CLICK = { kind: 'click', gesture: 'single' };

test('fields go by their labels, and a password is never asked for', async () => {
  const mac = createMac();
  await mac.look();
  expect(mac.control('Name')).toMatchObject({ role: 'textbox', value: '007', selection: [1, 3] });
  expect(mac.control('Password')).toMatchObject({ secure: true, editable: true });
  expect(mac.control('News')).toMatchObject({ role: 'switch', checked: true });
  expect(mac.control('City')).toMatchObject({
    role: 'combobox',
    chosen: ['Oslo'],
    expanded: false,
  });
  expect(mac.control('Save')).toMatchObject({ submits: true });
  expect(mac.control('close')).toBeUndefined();
  expect(mac.sent).toEqual([]);
});

test('a closed menu shows its items and ticks, but the Apple menu does not', async () => {
  const mac = createMac();
  await mac.look('ruler');
  const opener = mac.control('View').id;
  expect(mac.control('Ruler')).toMatchObject({ obstacle: 'closed', checked: true, opener });
  expect(mac.control('Log Out…')).toBeUndefined();
});

test('a table of 5,000 rows costs only those in view', async () => {
  const mac = createMac();
  const { controls, partial } = await mac.look();
  expect(controls.filter(({ role }) => role === 'row').map(({ name }) => name)).toHaveLength(5);
  expect(mac.control('File 4')).toMatchObject({ role: 'cell' });
  expect(partial).toBe(true);
  expect(mac.messages()).toBeLessThan(100);
  await mac.look('', 'everything');
  expect(mac.control('File 99')).toMatchObject({ obstacle: 'offscreen' });
});

test('a click lands in its window, whichever process draws there, and in no other', async () => {
  const mac = createMac();
  await mac.look();
  expect(await mac.act(CLICK, 'Save')).toEqual({ status: 'delivered' });
  mac.hit.element = mac.element('AXButton', null, { Window: mac.element('AXWindow') });
  expect(await mac.act(CLICK, 'Save')).toMatchObject({ status: 'refused' });
  mac.save.all.Title = 'Discard';
  expect(await mac.act(CLICK, 'Save')).toMatchObject({ status: 'refused', stale: true });
  expect(mac.sent).toEqual([[440, 432]]);
});

test('an edit selects its range, then types', async () => {
  const mac = createMac();
  await mac.look();
  await mac.act({ kind: 'edit', range: [0, 1], was: '0', text: 'é' }, 'Name');
  expect(mac.sent).toEqual([['SelectedTextRange', [0, 1]], 'é']);
});

test('a sheet blocks its window', async () => {
  const mac = createMac();
  mac.window.all.Children.push(mac.element('AXSheet', [150, 120, 300, 100]));
  await mac.look();
  expect(mac.control('Save')).toMatchObject({ obstacle: 'modal' });
});

test('an app that hangs hides no other, and one with no window keeps its menus', async () => {
  const mac = createMac();
  expect((await mac.look('', 'desktop')).windows).toMatchObject([{ title: 'Form', active: true }]);
  Object.assign(mac.app.all, { FocusedWindow: undefined, Windows: [], Children: [] });
  await mac.look('zoom');
  expect(mac.control('Zoom In')).toMatchObject({ obstacle: 'closed' });
});

test('a window that describes nothing takes keys, as a shell might', async () => {
  const mac = createMac();
  mac.window.all.Children = [];
  const { controls, unreadable } = await mac.look();
  expect(unreadable).toContain('does not describe');
  expect(controls).toContainEqual(expect.objectContaining({ terminal: true, focused: true }));
  const target = controls.find(({ terminal }) => terminal);
  expect(await mac.act({ kind: 'edit', text: 'ls' }, target)).toEqual({ status: 'delivered' });
  expect(mac.sent).toEqual(['l', 's']);
});
