// Sayso is told that the session is Wayland, so it has accessibility and nothing else.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkDesktop } from '../../runtime/surfaces/check-desktop.ts';
import { type Rig, startRig } from './rig.ts';

let rig: Rig;
beforeAll(async () => {
  rig = await startRig({
    XDG_SESSION_TYPE: 'wayland',
    DISPLAY: undefined,
    WAYLAND_DISPLAY: 'none',
  });
  await rig.open('Form');
});
afterAll(() => rig.close());

test('buttons and fields work', async () => {
  await rig.act({ kind: 'fill', target: rig.target('Name'), text: 'Zoë' });
  await rig.click('Save');
  await expect.poll(() => rig.app.ask('state')).toMatchObject({ name: 'Zoë', saves: 1 });
});

test('keys and windows are refused with the reason', async () => {
  const [{ id }] = (await rig.look('', 'desktop')).windows;
  const refusal = { status: 'refused', reason: expect.stringContaining('does not let Sayso') };
  const chords = [{ key: 'a', modifiers: [] }];
  expect(await rig.act({ kind: 'press', chords })).toMatchObject(refusal);
  expect(await rig.act({ kind: 'window', go: 'close', window: id })).toMatchObject(refusal);
});

test('the doctor names what does not work, and reads the window', async () => {
  expect(await checkDesktop({ smoke: true })).toMatchObject([
    { verdict: 'warning', detail: expect.stringMatching(/Wayland.*keys.*windows/) },
    { verdict: 'ok', detail: expect.stringMatching(/Read \d\d controls/) },
  ]);
});
