import { expect, test, vi } from 'vitest';
import { route } from '../../runtime/surfaces/route.ts';

const surface = (name, state) => ({
  observe: async () => ({ surface: name }),
  act: vi.fn(async () => ({ status: 'delivered' })),
  survey: async () => ({ apps: [] }),
  mark: vi.fn(async () => undefined),
  connected: () => state[name],
  headless: () => state.headless,
  inFront: () => state.inFront,
  pid: () => 1,
  covers: async () => state.covered,
  close: async () => undefined,
});

function given(changes = {}) {
  const state = { browser: true, desktop: true, headless: false, inFront: true, ...changes };
  const [browser, desktop] = [surface('browser', state), surface('desktop', state)];
  return { state, browser, desktop, surfaces: route(browser, desktop) };
}

const look = (reach) => ({ reach, words: [], include: [] });

test.each([
  ['a page in front', {}, 'named', 'browser'],
  ['the desktop reach over a page', {}, 'desktop', 'desktop'],
  ['another app or a file picker in front', { inFront: false }, 'named', 'desktop'],
  ['a Chrome that wrongly believes itself in front', { covered: true }, 'named', 'desktop'],
  ['no Chrome', { browser: false }, 'named', 'desktop'],
  ['a headless Chrome', { headless: true, inFront: false }, 'desktop', 'browser'],
  ['no display', { desktop: false, inFront: false }, 'desktop', 'browser'],
])('with %s', async (_, state, reach, expected) => {
  expect(await given(state).surfaces.observe(look(reach))).toMatchObject({ surface: expected });
});

test('an order goes to the Surface it names, whatever is in front', async () => {
  const { surfaces, browser, desktop } = given();
  await surfaces.act({ surface: 'desktop', action: { kind: 'click' } });
  expect([browser.act.mock.calls.length, desktop.act.mock.calls.length]).toEqual([0, 1]);
  expect(await surfaces.act({ surface: 'pixels', action: { kind: 'click' } })).toMatchObject({
    status: 'refused',
  });
});

test('a wider look at a page has the apps, and opening one is left to the desktop', async () => {
  const { surfaces, desktop } = given();
  expect(await surfaces.observe(look('named'))).toEqual({ surface: 'browser', framed: true });
  expect(await surfaces.observe(look('everything'))).toMatchObject({
    surface: 'browser',
    apps: [],
  });
  await surfaces.act({ surface: 'browser', action: { kind: 'app' } });
  expect(desktop.act).toHaveBeenCalledOnce();
});

test('marks are taken off the Surface that was left', async () => {
  const { surfaces, state, browser, desktop } = given();
  const marks = [{ id: '1', label: '1' }];
  await surfaces.observe(look('named'));
  await surfaces.mark(marks);
  state.inFront = false;
  await surfaces.observe(look('named'));
  await surfaces.mark(marks);
  expect(browser.mark.mock.calls).toEqual([[marks], [[]]]);
  expect(desktop.mark.mock.calls).toEqual([[marks]]);
});

test('only what is connected is named', () => {
  expect(given({ desktop: false }).surfaces.connected()).toEqual(['browser']);
});
