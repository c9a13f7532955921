import type { Keyboard, KeyNotice } from '../../native/voice/keyboard.ts';
import { watchKeyboard } from '../../native/voice/watch-keyboard.ts';
import { serveParent } from '../processes/serve-parent.ts';

await serveParent<Keyboard, KeyNotice>((notify) =>
  watchKeyboard({
    onKey: (event) => notify({ kind: 'key', ...event }),
    onBlind: (blindness) => notify({ kind: 'sight', blindness }),
  }).catch(({ message: problem }: Error) => {
    // Starting again would fail again, so this is said once, after the process has reported in.
    const remedy = 'Start Sayso from a desktop that has libX11, libXi and libXtst.';
    setImmediate(() => notify({ kind: 'sight', blindness: { problem, remedy } }));
    return { mask() {} };
  }),
);
