import { useEffect, useState } from 'react';
import { useFeed } from '../connection/hooks.ts';
import { bridge } from '../frame/bridge.ts';
import { Palette } from '../palette/palette.tsx';

/** The palette is shown at the latest this long after it has begun to look at the app in front. */
const HEAD_START_MS = 60;

export function PaletteWindow() {
  const [isOpen, setOpen] = useState(!bridge);
  const keys = useFeed('settings')?.interface.paletteKeys;
  useEffect(() => void (keys && bridge?.setPaletteKeys(keys)), [keys]);
  useEffect(() => bridge?.onWake(() => setOpen((wasOpen) => !wasOpen)), []);

  useEffect(() => {
    if (!bridge || !isOpen) return bridge?.show(false);
    const showing = setTimeout(bridge.show, HEAD_START_MS, true);
    const close = (): void => setOpen(false);
    addEventListener('blur', close);
    return () => (clearTimeout(showing), removeEventListener('blur', close));
  }, [isOpen]);

  return (
    <main className="palette-window">
      <title>Palette · Sayso</title>
      <h1 className="unseen">Palette</h1>
      {isOpen && <Palette onClose={() => setOpen(false)} onFailure={() => setOpen(true)} />}
    </main>
  );
}
