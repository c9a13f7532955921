import * as mdi from '/node_modules/@mdi/js/mdi.js';

const CLEAR = 'transparent';

const row = (things, [x, y, width, height], gap) =>
  things.map((thing, at) => ({ ...thing, box: [x + at * (width + gap), y, width, height] }));
const column = (things, [x, y, width, height], gap) =>
  things.map((thing, at) => ({ ...thing, box: [x, y + at * (height + gap), width, height] }));
const labels = (texts, style) => texts.map((text) => ({ text, ...style }));
const icons = (names, style) => names.map((id) => ({ id, icon: mdi[`mdi${id}`], ...style }));

export const SCENES = {
  game: {
    sky: ['#1b1464', '#d35400'],
    font: 'bold 22px serif',
    ink: '#fff3c4',
    fill: '#00000055',
    things: [
      { text: 'HARBOUR LIGHTS', box: [230, 30, 500, 80], font: 'bold 44px serif', fill: CLEAR },
      ...column(
        labels(['New Voyage', 'Continue', 'Load Game', 'High Scores', 'Credits']),
        [360, 150, 240, 48],
        16,
      ),
      ...row(labels(['Level 1', 'Level 2', 'Level 3']), [250, 510, 140, 40], 20),
      ...row(icons(['VolumeHigh', 'Cog'], { size: 32 }), [830, 20, 48, 48], 12),
    ],
  },
  diagram: {
    sky: ['#ffffff', '#f4f6f8'],
    font: '14px sans-serif',
    ink: '#222',
    fill: '#dbe9f7',
    things: [
      ...row(
        labels(['Receive the\norder', 'Check stock\nlevels', 'Send the invoice\nto accounts']),
        [60, 90, 170, 70],
        90,
      ),
      ...row(labels(['Pack', 'Ship by\ncourier', 'Close order']), [60, 230, 170, 70], 90),
      ...column(labels(['Maria Lind', 'Tomas Berg', 'Joan Price']), [60, 380, 170, 34], 10),
      ...column(
        ['Maria', 'Tomas', 'Joan'].map((name) => ({ id: `Assign ${name}`, text: 'Assign' })),
        [260, 380, 90, 34],
        10,
      ),
    ],
  },
  paint: {
    sky: ['#2b2b2b', '#2b2b2b'],
    font: '13px sans-serif',
    ink: '#ddd',
    fill: CLEAR,
    things: [
      ...row(labels(['File', 'Edit', 'Image', 'Layer', 'Filter', 'Help']), [8, 4, 52, 24], 0),
      ...column(
        icons(['Pencil', 'Magnify', 'TrashCanOutline', 'ContentCut', 'Printer', 'Lock']),
        [8, 50, 40, 40],
        6,
      ),
      ...column(
        labels(['Background', 'Sky copy', 'Shadows'], { fill: '#3c3f41' }),
        [780, 60, 160, 28],
        6,
      ),
      { text: 'Don’t save', box: [780, 540, 160, 32], fill: '#3c3f41' },
    ],
  },
  /** Drawn on a display of twice the density. */
  thermostat: {
    sky: ['#eaf4ec', '#cfe3f5'],
    font: '12px monospace',
    ink: '#17313b',
    fill: '#ffffff',
    things: [
      ...row(labels(['Kitchen', 'Hallway', 'Bedroom', 'Garage']), [40, 40, 110, 30], 12),
      { text: '21.5 °C', box: [40, 120, 300, 120], font: '56px sans-serif', fill: CLEAR },
      ...row(labels(['Boost heating', 'Away mode\nuntil Monday']), [40, 300, 150, 50], 30),
      ...row(icons(['Home', 'Bell', 'Calendar'], { size: 20 }), [780, 36, 40, 40], 10),
    ],
  },
  map: {
    sky: ['#a8d5a2', '#8ec5e8'],
    font: 'italic 15px serif',
    ink: '#3b2f2f',
    fill: CLEAR,
    things: [
      ...row(
        labels(['Norrby', 'Lake Ösel', 'St. Anne’s\nPriory', 'Old Mill']),
        [90, 140, 120, 50],
        70,
      ),
      ...row(labels(['Ferry Pier 1', 'Ferry Pier 7', 'North Gate']), [150, 330, 130, 30], 90),
      ...column(
        icons(['Plus', 'Minus', 'MapMarker', 'Layers'], { fill: '#fff' }),
        [900, 380, 40, 40],
        8,
      ),
    ],
  },
  player: {
    sky: ['#101014', '#3a1c4a'],
    font: '11px sans-serif',
    ink: '#b9b9c8',
    fill: '#ffffff14',
    things: [
      ...row(labels(['LIBRARY', 'PODCASTS', 'RADIO']), [20, 14, 90, 24], 6),
      ...column(
        labels(['Morning Run', 'Deep Focus', 'Rainy Sunday', 'Road Trip 2019']),
        [20, 70, 140, 22],
        0,
      ),
      ...row(
        icons(['Shuffle', 'Play', 'HeartOutline', 'Download', 'Microphone'], {
          size: 22,
          fill: CLEAR,
        }),
        [360, 530, 40, 40],
        10,
      ),
    ],
  },
  /** Drawn on a display of twice the density. */
  till: {
    sky: ['#fafafa', '#e0e0e0'],
    font: 'bold 18px sans-serif',
    ink: '#ffffff',
    fill: '#1565c0',
    things: [
      ...row(
        labels(['Flat\nWhite', 'Iced Tea', 'Hot\nChocolate', 'Croissant']),
        [20, 20, 140, 90],
        8,
      ),
      ...row(labels(['1', '2', '5', '10'], { fill: '#455a64' }), [20, 160, 64, 64], 8),
      ...row(labels(['No receipt', 'Gift card'], { fill: '#c62828' }), [20, 500, 180, 60], 8),
      ...row(icons(['Cart', 'Account', 'Email'], { size: 30 }), [740, 500, 60, 60], 8),
    ],
  },
};
