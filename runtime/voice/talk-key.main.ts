import type { Keyboard, KeyNotice } from '../../native/voice/keyboard.ts';
import { watchKeyboard } from '../../native/voice/watch-keyboard.ts';
import { serveParent } from '../processes/serve-parent.ts';

await serveParent<Keyboard, KeyNotice>((notify) =>
  watchKeyboard({
    onKey: (event) => notify({ kind: 'key', ...event }),
    onBlind: (blindness) => notify({ kind: 'sight', blindness }),
  }),
);
