import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef } from 'react';
import { mount, useProbedState } from '../react-page.js';

const subjects = [
  'Glaciers',
  'Volcanoes',
  'Rivers',
  'Deserts',
  'Islands',
  'Caves',
  'Forests',
  'Reefs',
];
const lectures = ['Mapping', 'Measuring', 'Dating', 'Protecting', 'Modelling'].flatMap((verb) =>
  subjects.map((subject) => `${verb} ${subject}`),
);

/** Three minutes of silence, as an 8 kHz, 8-bit WAV file. */
function silence() {
  const size = 8000 * 180;
  const numbers = (...values) => new Uint32Array(values);
  const format = numbers(16, 0x10001, 8000, 8000, 0x80001);
  return URL.createObjectURL(
    new Blob(
      [
        'RIFF',
        numbers(size + 36),
        'WAVEfmt ',
        format,
        'data',
        numbers(size),
        new Uint8Array(size).fill(128),
      ],
      { type: 'audio/wav' },
    ),
  );
}

function Lectures() {
  const [, set] = useProbedState({
    _loaded: false,
    playing: false,
    muted: false,
    volume: 0.5,
    speed: 1,
  });
  const pane = useRef(null);
  const list = useVirtualizer({
    count: lectures.length,
    getScrollElement: () => pane.current,
    estimateSize: () => 44,
  });
  useEffect(() => {
    const audio = document.querySelector('audio');
    audio.src = silence();
    const player = new Plyr(audio, {
      iconUrl: '/batches/node_modules/plyr/dist/plyr.svg',
      volume: 0.5,
      storage: { enabled: false },
    });
    player.on('play pause volumechange ratechange', () => {
      set('playing')(!audio.paused);
      set('muted')(audio.muted);
      set('volume')(audio.volume);
      set('speed')(audio.playbackRate);
    });
    player.once('canplay', () => P.wait(500).then(() => set('_loaded')(true)));
  }, []);
  return (
    <>
      <h1>Lecture archive</h1>
      <h2>All lectures</h2>
      <div ref={pane} className="pane" style={{ maxHeight: 350 }}>
        <div style={{ height: list.getTotalSize(), position: 'relative' }}>
          {list.getVirtualItems().map(({ index, start }) => (
            <div
              key={index}
              className="bar"
              style={{ position: 'absolute', width: '100%', transform: `translateY(${start}px)` }}
            >
              <span className="grow">{lectures[index]}</span>
              <button onClick={() => P.did(`download ${lectures[index]}`)}>Download</button>
            </div>
          ))}
        </div>
      </div>
      <h2>Welcome to the course</h2>
      <div>
        <audio controls />
      </div>
    </>
  );
}
mount(Lectures);
