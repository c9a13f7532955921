import { useEffect } from 'react';
import type { Box } from '#vocabulary';
import { useFeed } from '../connection/hooks.ts';
import { bridge } from '../frame/bridge.ts';
import { Bar } from '../voice/bar.tsx';
import { useShowing } from '../voice/use-showing.ts';

const FADE_MS = 300;

export function BarWindow() {
  const showing = useShowing();
  const resting = useFeed('settings')?.interface.orb ?? false;
  const isShown = showing !== undefined || resting;

  useEffect(() => {
    const change = setTimeout(() => bridge?.show(isShown), isShown ? 0 : FADE_MS);
    return () => clearTimeout(change);
  }, [isShown]);

  // While Sayso works, a click that it sends must reach what is under the bar.
  useEffect(() => {
    const taking = isShown && showing?.phase !== 'working';
    const parts = taking ? [...document.querySelectorAll('.bar :is(.orb, .button, ol)')] : [];
    const boxes = parts.map((part) => part.getBoundingClientRect());
    bridge?.setHotspots(boxes.map(({ x, y, width, height }): Box => [x, y, width, height]));
  });

  return (
    <main>
      <title>Voice bar · Sayso</title>
      <h1 className="unseen">Sayso</h1>
      <Bar showing={showing} resting={resting} />
    </main>
  );
}
