import './overlay.css';
import { useEffect } from 'react';
import { useFeed, useLink } from '../connection/hooks.ts';
import { bridge } from '../frame/bridge.ts';

/** Numbers and the grid over one display, whose corner is in the address as `x` and `y`. */
export function Overlay() {
  const [fed = [], link] = [useFeed('labels'), useLink()];
  const labels = link === 'open' ? fed : [];
  const query = new URLSearchParams(location.search);
  const [left, top] = [Number(query.get('x')), Number(query.get('y'))];
  useEffect(() => bridge?.show(labels.length > 0), [labels.length > 0]);

  return (
    <main className="overlay">
      <title>Numbers · Sayso</title>
      <h1 className="unseen">Numbers</h1>
      {labels.map(({ text, box: [x, y, width, height], outlined }) => (
        <div
          key={text}
          data-cell={outlined}
          style={{ left: x - left, top: y - top, width, height }}
        >
          <span className="mark">{text}</span>
        </div>
      ))}
    </main>
  );
}
