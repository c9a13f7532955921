import { mkdirSync, writeFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LONGEST_NAME, MOST_CONTROLS } from '#contract';
import { openApps } from '../../native/linux/apps.ts';
import { readName } from '../../native/linux/atspi/naming.ts';
import { parseDesktopEntry } from '../../native/linux/desktop-entry.ts';
import { describe } from '../../native/surface/describe.ts';
import { cleanName, cleanTooltip } from '../../native/surface/names.ts';
import { mentionedIn, shortlist } from '../../native/surface/shortlist.ts';
import { scratchHome } from '../support/scratch.ts';

const SEEDED = { seed: 4, numRuns: 300 };

test.each([
  ['New      ', 'New'],
  ['Undo [Ctrl+Z]', 'Undo'],
  ['New tab Ctrl+T', 'New tab'],
  ['Next (F3)', 'Next'],
  ['Save\tCtrl+S', 'Save'],
  ['Divide [/]', 'Divide'],
  ['\u200e5', '5'],
  ['Report (draft)', 'Report (draft)'],
  ['my_file.txt', 'my_file.txt'],
])('the label %j is said %j', (raw, clean) => expect(cleanName(raw)).toBe(clean));

test.each([
  ['YouTube', 'YouTube'],
  ['Remove GitHub', 'Remove GitHub'],
  ['GtkMenuButton', ''],
  ['EditorSourceView', ''],
  ['_Retry Retry', 'Retry'],
])('GTK 4’s name %j is said %j', async (raw, clean) => {
  const reader = { toolkit: 'gtk4', bus: { get: async () => raw } };
  expect(await readName(reader, [], 'button')).toBe(clean);
});

test('any text makes a short, well-formed name', async () => {
  const text = fc.string({ unit: 'binary', maxLength: 600, size: 'max' });
  await fc.assert(
    fc.property(text, (raw) =>
      [cleanName(raw), cleanTooltip(raw)].every(
        (name) => name.length <= LONGEST_NAME && name.isWellFormed() && name === name.trim(),
      ),
    ),
    SEEDED,
  );
});

const ENTRY = `# A comment
[Desktop Entry]
Type=Application
Name = Notes
Name[de]=Notizen
Exec=/opt/bin/jot %U
Categories=Utility;TextEditor;

[Desktop Action new]
Name=New Note
`;

test.each([ENTRY, `\ufeff${ENTRY.replaceAll('\n', '\r\n')}`])('a launcher is read', (text) => {
  expect(parseDesktopEntry('/apps/org.jot.desktop', text)).toMatchObject({
    id: 'org.jot',
    name: 'Notes',
    aliases: ['Text Editor', 'jot'],
  });
  expect(
    parseDesktopEntry('a.desktop', text.replace('Exec', 'NoDisplay=true\nExec')),
  ).toBeUndefined();
});

test('a window with no name is of no installed app', async () => {
  const { root } = scratchHome();
  mkdirSync(`${root}/applications`, { recursive: true });
  writeFileSync(`${root}/applications/org.jot.desktop`, ENTRY);
  vi.stubEnv('XDG_DATA_HOME', root).stubEnv('XDG_DATA_DIRS', root);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { appOf } = await openApps();
  expect([appOf(['']), appOf(['', 'Jot'])]).toEqual(['unknown', 'org.jot']);
});

test('a damaged launcher gives a named app or nothing', async () => {
  const lines = fc.array(fc.oneof(fc.constantFrom(...ENTRY.split('\n')), fc.string()), {
    size: 'large',
  });
  await fc.assert(
    fc.property(lines, (each) => parseDesktopEntry('a.desktop', each.join('\n'))?.name !== ''),
    SEEDED,
  );
});

test('any tree gives controls with parents first, within the limit', async () => {
  const widget = fc.record({
    under: fc.nat(),
    role: fc.constantFrom(undefined, 'button', 'text', 'row', 'menu', 'menuitem', 'dialog'),
    name: fc.constantFrom('', 'Save', 'Open'),
    box: fc.tuple(fc.nat(900), fc.nat(900), fc.nat(90), fc.nat(90)),
    closed: fc.boolean(),
    modal: fc.boolean(),
  });
  const widgets = fc.array(widget, { maxLength: 4000, size: 'max' });
  const property = fc.property(widgets, fc.boolean(), (parts, thorough) => {
    const all = [{ key: 'page', role: 'page', name: '', box: [0, 0, 500, 500], children: [] }];
    for (const { under, ...part } of parts) {
      const made = { ...part, key: String(all.length), children: [] };
      all[under % all.length].children.push(made);
      all.push(made);
    }
    const scope = { thorough, wanted: mentionedIn(['save']), keep: new Set(), only: false };
    const controls = shortlist(describe(all[0], String), scope);
    const before = new Set([undefined]);
    expect(controls[0].role).toBe('page');
    expect(controls.length).toBeLessThanOrEqual(MOST_CONTROLS);
    return controls.every(({ id, parent }) => before.has(parent) && before.add(id));
  });
  await fc.assert(property, { ...SEEDED, numRuns: 25 });
});
