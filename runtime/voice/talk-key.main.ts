import type { Keyboard, KeyNotice } from '../../native/voice/keyboard.ts';
import { watchKeyboard } from '../../native/voice/watch-keyboard.ts';
import { serveParent } from '../processes/serve-parent.ts';

await serveParent<Keyboard, KeyNotice>((notify) =>
  watchKeyboard({
    // Timed here, so that a busy runtime cannot make a hold look like a tap.
    onKey: (event) => notify({ kind: 'key', ...event, at: Date.now() }),
    onBlind: (blindness) => notify({ kind: 'sight', blindness }),
  }),
);
