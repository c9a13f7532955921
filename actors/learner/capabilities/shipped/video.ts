import type { CapabilityEntry } from '../capability.ts';

/** Each editor's default key for cutting the clip at the playhead. */
const CUT_KEYS = {
  Kdenlive: 'shift R',
  Shotcut: 'S',
  'DaVinci Resolve': 'command B',
  'Final Cut Pro': 'command B',
  Premiere: 'command K',
};
const EDITORS = Object.keys(CUT_KEYS);

const key = (
  id: string,
  keys: string,
  description: string,
  phrases: string[],
): CapabilityEntry => ({
  id: `video.${id}`,
  description,
  phrases,
  inFront: EDITORS,
  steps: [{ keys }],
});

export const VIDEO: CapabilityEntry[] = [
  ...Object.entries(CUT_KEYS).map(([editor, keys]) => ({
    ...key(
      `cut.${editor.toLowerCase().replaceAll(' ', '-')}`,
      keys,
      'Cut or split the clip at the playhead',
      ['cut here', 'split here', 'split the clip', 'blade'],
    ),
    inFront: [editor],
  })),
  key('mark-in', 'I', 'Mark the in point of the clip', ['mark in', 'set the in point']),
  key('mark-out', 'O', 'Mark the out point of the clip', ['mark out', 'set the out point']),
  // Kdenlive has this on the number pad, which Sayso cannot press.
  {
    ...key('marker', 'M', 'Add a marker at the playhead', ['add a marker', 'mark here']),
    inFront: EDITORS.slice(1),
  },
  key('next-frame', 'right', 'Step forward one frame', [
    'next frame',
    'step forward',
    'forward one frame',
  ]),
  key('previous-frame', 'left', 'Step back one frame', [
    'previous frame',
    'step back',
    'back one frame',
  ]),
];
