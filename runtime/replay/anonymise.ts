import { randomInt } from 'node:crypto';
import type { TaskEvent } from '#vocabulary';
import { mapText } from '../../journal/map-text.ts';
import { WORDING } from './decisions.ts';
import { mapEvents } from './fixture.ts';
import { type Draw, familiesOf, inventPseudonyms, keysIn, replaceWords } from './pseudonyms.ts';
import { PUBLIC_WORDS } from './public-words.ts';
import { eventsOf, type Recording } from './recording.ts';
import { firstDivergence } from './replay.ts';
import { isResearch } from './research.ts';
import type { Understudy } from './understudy.ts';

export interface Anonymised {
  recordings: Recording[];
  /** The words that had to stay, because the tasks replay differently without them. */
  kept: string[];
}

/**
 * Replaces every word that was said or seen, the same way throughout. No list could say which
 * words today's actors depend on, so replay decides: a group whose replacement changes the outcome
 * is halved until only the words that matter are left.
 */
export async function anonymise(
  originals: Recording[],
  understudy: Understudy,
  draw: Draw = randomInt,
): Promise<Anonymised> {
  if (originals.some(isResearch)) {
    throw new Error('Research quotes its sources word for word: export it with --keep-private.');
  }
  const events = originals.flatMap(eventsOf);
  const handles = handlesIn(events);
  const words = privateWordsIn(events, handles);
  const pseudonyms = inventPseudonyms(words, PUBLIC_WORDS, draw);

  function replacing(keys: string[]): Recording[] {
    const chosen = new Map(keys.map((key) => [key, pseudonyms.get(key)!]));
    const change = (text: string): string =>
      handles.has(text) ? text : replaceWords(text, chosen);
    return mapEvents(originals, (event) => mapText(event, change));
  }

  async function outcomeOf(recordings: Recording[]): Promise<string> {
    const outcomes = [];
    for (const recording of recordings) {
      const beat = await firstDivergence(recording, [understudy]);
      outcomes.push(
        beat && [recording.turns.indexOf(beat.turn), beat.divergence?.today.at(-1)?.type],
      );
    }
    return JSON.stringify(outcomes);
  }

  const outcome = await outcomeOf(originals);
  const replaced: string[] = [];
  async function tryReplacing(group: string[][]): Promise<string[]> {
    if ((await outcomeOf(replacing([...replaced, ...group.flat()]))) === outcome) {
      replaced.push(...group.flat());
      return [];
    }
    if (group.length <= 1) return group.flat();
    const half = group.length >> 1;
    return [
      ...(await tryReplacing(group.slice(0, half))),
      ...(await tryReplacing(group.slice(half))),
    ];
  }

  const kept = await tryReplacing(familiesOf(words));
  return { recordings: replacing(replaced), kept };
}

/** Ids also turn up where any text could, as in the offers of a question. */
function handlesIn(events: TaskEvent[]): Set<string> {
  const seen = events.filter((event) => event.type === 'surface.observed');
  return new Set(
    seen.flatMap(({ observation: { controls, tabs = [], windows = [] } }) =>
      [...controls, ...tabs, ...windows].map(({ id }) => id),
    ),
  );
}

function privateWordsIn(events: TaskEvent[], handles: Set<string>): string[] {
  const words = new Set<string>();
  for (const event of events) {
    mapText(event, (text, path) => {
      // Outside quotation marks, a sentence of Sayso's has only its own words and ones seen above.
      const foreign = WORDING.has(path.at(-1)!)
        ? (text.match(/“.*?”|\S+…/gsu)?.join(' ') ?? '')
        : text;
      if (!handles.has(text)) for (const key of keysIn(foreign)) words.add(key);
      return text;
    });
  }
  return [...words.difference(PUBLIC_WORDS)];
}
