import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createVerifier, judge } from '../../actors/verifier/index.ts';
import { row, screen } from '../support/screen.ts';

const box = (checked, more = {}) => screen({ is: 'checkbox News', checked, ...more });
const ticked = { kind: 'state', id: 'News', state: 'checked', is: true };
const verdict = (...args) => judge(...args).type.replace('outcome.', '');

describe('an effect must belong to the control', () => {
  const clicked = { kind: 'reaction', id: 'Save' };
  const before = screen('button Save', 'text 12:00');

  test('an unrelated change proves nothing', () => {
    expect(verdict(clicked, before, screen('button Save', 'text 12:01'))).toBe('unverifiable');
  });
  test('a dialog that opens does', () => {
    expect(verdict(clicked, before, screen('button Save', 'dialog Saved'))).toBe('confirmed');
  });
  test('a control that was replaced proves nothing, however like the old one', () => {
    expect(verdict(ticked, box(false), box(true, { id: 'another' }))).toBe('unverifiable');
    expect(verdict(ticked, box(false), { ...box(true), document: 'two' })).toBe('unverifiable');
  });
  test('a row that goes does, but not one that is drawn again', () => {
    const deleted = { kind: 'reaction', id: 'Lamp > Delete' };
    const rows = screen(row('Lamp', 'button Delete'), row('Stool'));
    const redrawn = screen({ ...row('Lamp', 'button Delete'), id: 'new', has: [] });
    expect(verdict(deleted, rows, screen(row('Stool')))).toBe('confirmed');
    expect(verdict(deleted, rows, redrawn)).toBe('unverifiable');
  });
});

test.each([
  ['555 0199', '(555) 019-9', true, 'confirmed'],
  ['555 0199', '(555) 019', true, 'contradicted'],
  ['Oslo', 'oslo', false, 'contradicted'],
  ['a b', 'a\u00a0b\n', false, 'confirmed'],
])('“%s” shown as “%s”', (is, value, loosely, expected) => {
  const after = screen({ is: 'textbox City', value });
  const filled = { kind: 'text', id: 'City', is, loosely };
  expect(verdict(filled, screen('textbox City'), after)).toBe(expected);
});

describe('over time', () => {
  beforeEach(
    () =>
      void vi.useFakeTimers({
        toFake: ['setTimeout', 'setInterval', 'clearInterval', 'performance'],
      }),
  );
  afterEach(() => void vi.useRealTimers());

  async function watching(isTickedAt) {
    const start = performance.now();
    const verify = createVerifier({
      observe: async () => box(isTickedAt(performance.now() - start)),
    });
    const look = { reach: 'named', words: [], include: [] };
    const events = verify({ expect: ticked, before: box(false), look, final: true });
    await vi.advanceTimersByTimeAsync(5000);
    return (await events).at(-1).type;
  }

  test('an effect that comes late is seen', async () => {
    expect(await watching((ms) => ms > 900)).toBe('outcome.confirmed');
  });
  test('one that the app takes back is not verified', async () => {
    expect(await watching((ms) => ms < 80)).toBe('outcome.contradicted');
  });
});
