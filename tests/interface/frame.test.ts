// The parts of the menu-bar app that need no Electron.
import { expect, test, vi } from 'vitest';
import { menuOf } from '../../shell-app/electron/menu.ts';
import { isOver, placeIn, PLACES } from '../../shell-app/electron/placement.ts';

function menu(glance, choices = {}, complain = vi.fn()) {
  const items = menuOf(glance, choices, complain).filter(({ label }) => label);
  return Object.fromEntries(items.map((item) => [item.label, item]));
}
const enabled = (items) => Object.keys(items).filter((label) => items[label].enabled);

test('the menu offers only what can work now', () => {
  expect(enabled(menu({ state: 'reconnecting' }))).toEqual(['Quit Sayso']);
  expect(enabled(menu({ state: 'starting', pid: 1 }))).not.toContain('Mute');
  expect(enabled(menu({ state: 'needs_attention', pid: 1, muted: false }))).toEqual(
    expect.arrayContaining(['Needs attention', 'Stop', 'Mute', 'Hands-free', 'Open Sayso']),
  );
});

test('a ticked item turns its state off, and a failure is reported', async () => {
  const [voice, complain] = [vi.fn(), vi.fn()];
  const stop = () => Promise.reject(new Error('Gone.'));
  const items = menu(
    { state: 'ready', pid: 1, muted: true, handsFree: false },
    { voice, stop },
    complain,
  );
  await Promise.all(['Mute', 'Hands-free', 'Stop'].map((label) => items[label].click()));

  expect([items.Mute.checked, items['Hands-free'].checked]).toEqual([true, false]);
  expect(voice.mock.calls).toEqual([[{ order: 'unmute' }], [{ order: 'listen' }]]);
  expect(complain).toHaveBeenCalledExactlyOnceWith(new Error('Gone.'));
});

test('the bar is centred on a display to the left, and takes the pointer only on its buttons', () => {
  const bar = placeIn({ x: -1441, y: 25, width: 1441, height: 875 }, PLACES.bar);
  expect(bar).toMatchObject({ x: -1000, y: 25 });
  const at = (x, y) => isOver({ x, y }, bar, [[48, 18, 32, 32]]);
  expect([at(-952, 43), at(-920, 43), at(48, 18)]).toEqual([true, false, false]);
});
