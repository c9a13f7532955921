import type { Chord } from '#vocabulary';
import { constant, owning } from './core-foundation.ts';
import { carbon, coreFoundation, graphics } from './frameworks.ts';

/** Virtual key codes, from HIToolbox's Events.h. These are the same in every layout. */
// prettier-ignore
const NAMED = new Map(Object.entries({
  Enter: 0x24, Tab: 0x30, ' ': 0x31, Backspace: 0x33, Escape: 0x35, Insert: 0x72, Delete: 0x75,
  Home: 0x73, End: 0x77, PageUp: 0x74, PageDown: 0x79,
  ArrowLeft: 0x7b, ArrowRight: 0x7c, ArrowDown: 0x7d, ArrowUp: 0x7e,
  F1: 0x7a, F2: 0x78, F3: 0x63, F4: 0x76, F5: 0x60, F6: 0x61,
  F7: 0x62, F8: 0x64, F9: 0x65, F10: 0x6d, F11: 0x67, F12: 0x6f,
}));
/** Command goes to the ends of a document with these keys. */
const ENDS = new Map([
  ['Home', 'ArrowUp'],
  ['End', 'ArrowDown'],
]);
/** CGEventFlags. */
const FLAGS = { shift: 1 << 17, control: 1 << 18, alt: 1 << 19, meta: 1 << 20, primary: 1 << 20 };
const ANY_MODIFIER = 0b1111 << 17;
/** UCKeyTranslate's modifiers: Carbon's `cmdKey` and `shiftKey`, eight bits down. */
const [COMMAND, SHIFT] = [1, 2];
const [DISPLAY_ACTION, NO_DEAD_KEYS] = [3, 1];
const [PRIVATE_STATE, HARDWARE_STATE, SESSION_TAP] = [-1, 1, 1];
/** The codes below this are the main block; the keypad repeats its digits and signs. */
const MAIN_BLOCK = 0x33;

const createSource = graphics.func('void *CGEventSourceCreate(int32_t state)');
const flagsState = graphics.func('uint64_t CGEventSourceFlagsState(int32_t state)');
const createEvent = graphics.func('void *CGEventCreateKeyboardEvent(void *, uint16_t, bool down)');
const setFlags = graphics.func('void CGEventSetFlags(void *, uint64_t)');
const setText = graphics.func('void CGEventKeyboardSetUnicodeString(void *, ulong, str16)');
const post = graphics.func('void CGEventPost(uint32_t tap, void *event)');
const runLoop = coreFoundation.func('int32_t CFRunLoopRunInMode(void *, double, bool)');
const bytesOf = coreFoundation.func('void *CFDataGetBytePtr(void *)');
const copyLayout = carbon.func('void *TISCopyCurrentASCIICapableKeyboardLayoutInputSource()');
const propertyOf = carbon.func('void *TISGetInputSourceProperty(void *, void *key)');
const keyboardType = carbon.func('uint8_t LMGetKbdType()');
const translate = carbon.func(
  'int32_t UCKeyTranslate(void *, uint16_t code, uint16_t action, uint32_t modifiers, uint32_t type, uint32_t options, _Inout_ uint32_t *dead, ulong room, _Out_ ulong *length, uint16_t *text)',
);

export const isModified = (): boolean => (Number(flagsState(HARDWARE_STATE)) & ANY_MODIFIER) !== 0;

/** Modifiers travel as flags on the one key, so none is ever down. Plain characters go as text. */
export async function press({ key, modifiers }: Chord): Promise<void> {
  const named = NAMED.get((modifiers.includes('primary') && ENDS.get(key)) || key);
  if (named === undefined && [...key].length !== 1) {
    throw new Error(`A Mac has no key called “${key}”.`);
  }
  const isText = named === undefined && modifiers.length === 0;
  const held = modifiers.reduce((flags, name) => flags | FLAGS[name], 0);
  const { code, flags } =
    named !== undefined || isText ? { code: named ?? 0, flags: held } : findKey(key, held);
  owning((own) => {
    const source = own(createSource(PRIVATE_STATE));
    for (const down of [true, false]) {
      const event = own(createEvent(source, code, down));
      // The session keeps the last event's flags, and would give them to the next click.
      setFlags(event, down ? flags : 0);
      if (isText) setText(event, key.length, key);
      post(SESSION_TAP, event);
    }
  });
}

/** xa11y assumes a US keyboard, so that on AZERTY its Command-A would be Command-Q. */
function findKey(key: string, flags: number): { code: number; flags: number } {
  // A change of layout reaches a process only through its run loop.
  runLoop(constant(coreFoundation, 'kCFRunLoopDefaultMode'), 0, false);
  return owning((own) => {
    const data = propertyOf(
      own(copyLayout()),
      constant(carbon, 'kTISPropertyUnicodeKeyLayoutData'),
    );
    // Some layouts move their keys while Command is down.
    for (const state of data ? [flags & FLAGS.meta ? COMMAND : 0, SHIFT] : []) {
      for (let code = 0; code < MAIN_BLOCK; code++) {
        const text = new Uint16Array(4);
        translate(
          bytesOf(data),
          code,
          DISPLAY_ACTION,
          state,
          keyboardType(),
          NO_DEAD_KEYS,
          [0],
          text.length,
          [0],
          text,
        );
        if (text[0] === key.charCodeAt(0))
          return { code, flags: state === SHIFT ? flags | FLAGS.shift : flags };
      }
    }
    throw new Error(`This keyboard layout has no “${key}” key.`);
  });
}
