import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { classify } from '../../native/voice/gestures.ts';
import { VoiceSettings } from '../../runtime/voice/voice-settings.ts';

const BINDINGS = { talk: 'Alt', stop: ['Control', 'Shift', 'Escape'], mute: ['F9'] };

/** "+Key" is down, "-Key" up, a number waits, and "!" marks a key that may be Sayso's own. */
function gesturesOf(script, bindings = BINDINGS) {
  let keys = { down: [] };
  let at = 0;
  return script.split(' ').flatMap((step) => {
    const [, sign, key, ours] = step.match(/^([+-]?)(\w+)(!?)$/);
    if (!sign) return ((at += Number(key)), []);
    const [next, gesture] = classify(
      keys,
      { key, down: sign === '+', at, maybeOurs: !!ours },
      bindings,
    );
    keys = next;
    return gesture ?? [];
  });
}

test.each([
  ['a hold', '+AltRight 900 -AltRight', 'press release'],
  ['a tap', '+AltLeft 80 -AltLeft', 'press tap'],
  ['auto-repeat', '+AltRight 500 +AltRight 30 +AltRight 30 -AltRight', 'press release'],
  ['Alt+Tab', '+AltLeft 90 +Key23 -Key23 600 -AltLeft', 'press chord'],
  ['Alt and a drag', '+AltLeft +Button1 700 -Button1 -AltLeft', 'press chord'],
  ['Control+Alt', '+ControlLeft +AltLeft 900 -AltLeft -ControlLeft', 'typing typing'],
  ['a click by itself', '+Button1 -Button1', ''],
  ['the stop keys', '+ShiftRight +ControlLeft +Escape +Escape', 'typing typing stop'],
  ['the mute key', '+F9 -F9 +F9', 'mute mute'],
  ['a release with no press', '-AltLeft', ''],
  [
    'Sayso typing while the key is held',
    '+AltRight +Key38! -Key38! 900 -AltRight',
    'press release',
  ],
  ['Sayso pressing Alt+Left', '+AltLeft! +Key113! -Key113! -AltLeft!', 'press chord'],
])('%s', (_, script, gestures) => {
  expect(gesturesOf(script).join(' ')).toBe(gestures);
});

test('a pedal or mouse button can be the talk key', () => {
  const script = '+AltLeft -AltLeft +Button8 900 -Button8';

  expect(gesturesOf(script, { ...BINDINGS, talk: 'Button8' })).toEqual([
    'typing',
    'press',
    'release',
  ]);
});

test('whatever is pressed, each press has ended once all keys are up', async () => {
  const keys = ['AltLeft', 'AltRight', 'ControlLeft', 'ShiftLeft', 'Escape', 'F9', 'Button1'];
  const steps = keys.flatMap((key) => [`+${key}`, `-${key}`, `+${key}!`, `-${key}!`]);

  await fc.assert(
    fc.property(fc.array(fc.constantFrom('300', ...steps), { size: 'medium' }), (script) => {
      const gestures = gesturesOf([...script, ...keys.map((key) => `-${key}`)].join(' '));
      expect(`${gestures.join(' ')} `).toMatch(
        /^(press (tap|release|chord|stop|mute) |(typing|stop|mute) | )*$/,
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('settings name keys, and refuse a name that no key has', () => {
  expect(VoiceSettings.parse({ muteKeys: 'Meta+Key58' }).muteKeys).toEqual(['Meta', 'Key58']);
  expect(() => VoiceSettings.parse({ talkKey: 'Option' })).toThrow('no key has this name');
});
