import type { Chord } from '#vocabulary';
import type { Command } from '../frame-api.ts';
import { Refusal } from '../refusal.ts';
import type { Hand } from './hand.ts';
import { keyEvents } from './key-events.ts';

export const keystroke = (chord: Chord): Command[] =>
  keyEvents(chord, navigator.userAgent.includes('Macintosh')).map((event) => [
    'Input.dispatchKeyEvent',
    event,
  ]);

/** Modifiers travel as flags on each key's events, so none can be left down. */
export async function press(hand: Hand, chords: Chord[]): Promise<void> {
  for (const stroke of chords.map(keystroke)) {
    if (hand.tab.devtools.dialog()) throw new Refusal('The page has opened a dialog.');
    await hand.input(...stroke);
  }
}
