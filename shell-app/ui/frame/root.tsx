import { type ComponentType, useEffect } from 'react';
import type { WindowName } from '../../bridge.ts';
import { useFeed } from '../connection/hooks.ts';
import { BarWindow } from '../windows/bar-window.tsx';
import { Overlay } from '../windows/overlay.tsx';
import { PaletteWindow } from '../windows/palette-window.tsx';
import { Practice } from '../windows/practice.tsx';
import { App } from './app.tsx';
import { BehindContext, useWayBack } from './behind.ts';

const WINDOWS: Record<WindowName, ComponentType> = {
  bar: BarWindow,
  palette: PaletteWindow,
  overlay: Overlay,
  practice: Practice,
};

export function Root() {
  const name = new URLSearchParams(location.search).get('window') ?? '';
  const Window = Object.hasOwn(WINDOWS, name) ? WINDOWS[name as WindowName] : App;
  const theme = useFeed('settings')?.interface.theme;
  useEffect(() => void (document.documentElement.dataset.theme = theme), [theme]);
  return (
    <BehindContext value={useWayBack()}>
      <Window />
    </BehindContext>
  );
}
