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
};
