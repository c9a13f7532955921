import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serveObs } from './obs-server.ts';
import { given, PAGE } from './rig.ts';

const entry = (id: string, phrase: string, steps: string, more = '') =>
  `- { id: ${id}, description: ${id}, phrases: ["${phrase}"], steps: [${steps}], ${more} }\n`;
const TEXT = 'parameters: { text: text }';

test('commands, keys, addresses and reading are steps, which replay without the file', async () => {
  const { save, afresh, say, sent, home, diverging } = await given();
  save(
    entry(
      'prepare',
      'get ready',
      '{ say: tick Dark theme }, { keys: control shift K }, { read: Dark theme }',
    ) + entry('shop', 'shop for {text}', '{ url: "https://shop.test/?q={text}&all=1" }', TEXT),
  );
  expect(await say('get ready')).toMatchObject({
    status: 'answered',
    message: expect.stringContaining('“Dark theme” is on'),
  });
  expect(sent[1].chords).toEqual([{ key: 'k', modifiers: ['control', 'shift'] }]);
  expect((await afresh('shop for salt & pepper #2'))[1]).toBe(
    'newTab https://shop.test/?q=salt%20%26%20pepper%20%232&all=1',
  );
  rmSync(home.capabilities);
  expect(await afresh('get ready')).toEqual(['refused']);
  expect(await diverging()).toEqual([]);
});

test('a spoken value is only ever text', async () => {
  const { save, afresh } = await given();
  save(entry('title', 'headline {text}', '{ say: "set the subject to {text}" }', TEXT));
  const words = fc.constantFrom(
    ...'then|and|click Delete|, no wait,|"|{text}|$&|press enter|in the city|twice|never mind|;'.split(
      '|',
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(words, { maxLength: 5 }), async (some) => {
      const value = ['Lunch', ...some, 'today'].join(' ');
      expect(await afresh(`headline ${value}`)).toEqual(['verified', `fill Subject ${value}`]);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a capability is hidden while its app is missing or not in front', async () => {
  const survey = { apps: [{ id: 'kdenlive.desktop', name: 'Kdenlive' }], windows: [] };
  const { save, afresh, learning } = await given({ survey });
  save(
    entry('ink', 'ink it', '{ keys: I }', 'apps: Inkscape') +
      entry('mail', 'squirrel it', '{ keys: E }', 'inFront: mail.test'),
  );
  for (const text of ['ink it', 'mark in', 'pause the music', 'start recording']) {
    expect(await afresh(text), text).toEqual(['refused']);
  }
  expect((await learning.capabilities()).capabilities[0].hidden).toBe('Inkscape is not installed.');
  survey.apps.push({ id: 'inkscape.desktop', name: 'Inkscape' });
  survey.windows.push({ app: 'kdenlive.desktop', active: true });
  for (const text of ['ink it', 'mark in', 'cut here', 'squirrel it']) {
    expect(await afresh(text), text).toEqual(['delivered', 'press']);
  }
});

test('a later step presses its key only if its app is still in front', async () => {
  const apps = ['Kdenlive', 'Firefox'].map((id) => ({ id, name: id, aliases: [], running: true }));
  const front = (app) => ({
    apps,
    windows: [{ id: app, app, title: app, box: [0, 0, 9, 9], active: true, state: 'normal' }],
  });
  const { load, say, deeds } = await given({ survey: front('Kdenlive') });
  load(PAGE, front('Firefox'));
  expect((await say('tick Dark theme, then mark in')).message).toContain('It needs Kdenlive');
  expect(deeds()).toEqual(['click Dark theme']);
  load(PAGE, front('Kdenlive'));
  await say('tick Dark theme, then mark in');
  expect(deeds()).toEqual(['click Dark theme', 'press']);
});

test('a note is added once, and a shipped phrase gives way to the screen', async () => {
  const { afresh, say, load, deeds, home } = await given();
  expect(await afresh('take a note, buy milk and then call Ada')).toEqual(['verified', 'call']);
  expect(readFileSync(`${home.root}/notes.md`, 'utf8')).toMatch(
    /^- [\d :-]+ buy milk and then call Ada\n$/,
  );
  load([...PAGE, 'button Make a note public']);
  await say('make a note public');
  expect(deeds()).toEqual(['click Make a note public']);
});

test('a consequential capability, and a risky click within any, wait for “confirm”', async () => {
  const { save, afresh } = await given();
  save(
    entry('wipe', 'wipe it', '{ keys: control W }', 'consequential: true') +
      entry('bin', 'bin it', '{ say: click Delete }'),
  );
  expect(await afresh('wipe it')).toEqual(['needs_approval']);
  expect(await afresh('wipe it', 'confirm')).toEqual(['delivered', 'press']);
  expect(await afresh('wipe it', 'confirm', 'again')).toEqual(['needs_approval', 'press']);
  expect(await afresh('wipe it', 'confirm', 'again', 'confirm')).toEqual([
    'delivered',
    'press',
    'press',
  ]);
  expect(await afresh('bin it')).toEqual(['needs_approval']);
});

test('scripts and shortcuts get spoken values as arguments and input', async () => {
  const { save, say, agent, home } = await given({ platform: 'darwin' });
  // Stand-ins for the two programs of macOS, which note how they were run.
  const noting = `#!/bin/sh\nprintf '%s\\n' "$@" >> "${home.root}/ran"\n[ "$3" != --input-path ] || cat "$4" >> "${home.root}/ran"\n`;
  for (const program of ['osascript', 'shortcuts'])
    writeFileSync(`${home.root}/${program}`, noting, { mode: 0o700 });
  vi.stubEnv('PATH', `${home.root}:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  save(
    entry('tell', 'announce {text}', '{ applescript: on run argv, arguments: ["{text}"] }', TEXT) +
      entry('log', 'log {text}', '{ shortcut: Log water, input: "{text}" }', TEXT),
  );
  const value = '-e x" & (beep) & $(date)';
  expect((await agent(`announce ${value}`)).status).toBe('needs_approval');
  expect((await say(`announce ${value}`)).status).toBe('delivered');
  await say('log two glasses');
  expect(readFileSync(`${home.root}/ran`, 'utf8').split('\n')).toEqual([
    '-e',
    'on run argv',
    '--',
    value,
    'run',
    'Log water',
    '--input-path',
    expect.any(String),
    'two glasses',
  ]);
});

test('OBS is worked through its protocol, and believed only for what it then shows', async () => {
  const { url, state, orders } = await serveObs('sesame');
  const { afresh, save, store, say, diverging } = await given({ obs: { url, password: 'sesame' } });
  const { task, status } = await say('start recording');
  expect(status).toBe('verified');
  expect(store.read(task).map(({ event }) => event.type)).toContain('action.intended');
  expect(await afresh('start recording')).toEqual(['verified']);
  expect(await afresh('stop recording')).toEqual(['failed', 'call']);
  expect(await afresh('switch to the be right back scene')).toEqual(['verified', 'call']);
  expect(await afresh('switch to the kitchen scene')).toEqual(['refused']);
  expect(await afresh('go live')).toEqual(['needs_approval']);
  expect(state).toMatchObject({ scene: 'Be Right Back', streaming: false });

  save(
    entry(
      'caption',
      'caption {text}',
      '{ obs: SetInputSettings, data: { inputSettings: { text: "{text}" } } }',
      TEXT,
    ) + entry('odd', 'do a barrel roll', '{ obs: BarrelRoll }'),
  );
  await say('caption "a", "b": 1');
  expect(orders.at(-1).requestData).toEqual({ inputSettings: { text: '"a", "b": 1' } });
  expect((await say('do a barrel roll')).message).toContain('OBS turned down BarrelRoll');

  state.dropOn = 'StartStream';
  expect(await afresh('go live', 'confirm')).toEqual(['unknown', 'call']);
  expect(orders.filter(({ requestType }) => requestType === 'StartStream')).toHaveLength(1);
  expect(await afresh('switch to the desk scene')).toEqual(['verified', 'call']);
  expect(await diverging()).toEqual([]);
});

test('a wrong password for OBS is named', async () => {
  const { url } = await serveObs('sesame');
  const { learning } = await given({ obs: { url, password: 'barley' } });
  const { capabilities } = await learning.capabilities();
  expect(capabilities.find(({ id }) => id === 'obs.record').hidden).toBe(
    'OBS did not take the password.',
  );
});

test.each([
  ['oat milk', ['needs_approval'], ['verified', 'fill Subject oat milk']],
  ['click Delete', ['refused'], ['refused']],
  ['at mil', ['refused'], ['refused']],
])(
  'a model that answers “%s” can only point at the user’s own words',
  async (reply, first, confirmed) => {
    const meaning = {
      compare: async (_, texts) => texts.map((text) => Number(text === 'headline')),
    };
    const language = { missing: () => undefined, chat: () => [reply] };
    const { save, afresh } = await given({ meaning, language });
    save(entry('title', 'headline {text}', '{ say: "set the subject to {text}" }', TEXT));
    expect(await afresh('oat milk up top')).toEqual(first);
    expect(await afresh('oat milk up top', 'confirm')).toEqual(confirmed);
  },
);

test('a choice is the very one that was said', async () => {
  const { save, afresh } = await given();
  const choices = 'parameters: { it: [C, C++, C#, A] }';
  save(entry('mark', 'brand {it}', '{ say: "set the subject to {it}" }', choices));
  for (const choice of ['C', 'C++', 'C#', 'A'])
    expect(await afresh(`brand ${choice}`)).toEqual(['verified', `fill Subject ${choice}`]);
  expect(await afresh('brand C--')).toEqual(['refused']);
});
