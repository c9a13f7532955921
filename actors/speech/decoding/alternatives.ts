import type { Alternative, Query } from '#contract';
import type { Clip, Reading } from './decode.ts';
import {
  type Edit,
  edited,
  editsBetween,
  lettersOf,
  overlap,
  type Span,
  spansOf,
} from './edits.ts';
import { departuresFrom } from './forks.ts';
import type { Jury } from './jury.ts';
import { soundAlikesIn } from './sound-alikes.ts';

export interface Evidence {
  clip: Clip;
  reading: Reading;
  jury: Jury;
}

type Weighed = Edit & { cost: number };

/** Other speeds can make up this much of a text's cost at its own. */
const SLACK = 4;
/** Each costs a pass of the decoder, or three. */
const MOST_SOUND_ALIKES = 14;
/** In choosing which to weigh, the cost of a word that has nothing in common with the one heard. */
const UNLIKE_COST = 12;
/** How many of the best edits are also tried in pairs. */
const MOST_PAIRED = 8;

/** Other readings of a clip. The query only chooses where to look: each cost is the model's own. */
export async function alternativesOf(evidence: Evidence, query: Query): Promise<Alternative[]> {
  const { phrases = [], expected, within } = query;
  const found = [
    ...(await weighPhrases(evidence, phrases, within)),
    ...(expected ? await search(evidence, expected, within) : []),
  ];
  const near = found.filter(({ cost }) => cost < within).sort((a, b) => a.cost - b.cost);
  return near.filter(({ text }, at) => near.findIndex((other) => other.text === text) === at);
}

async function weighPhrases({ clip, reading, jury }: Evidence, phrases: string[], within: number) {
  if (phrases.length === 0) return [];
  const depart = departuresFrom(clip, reading);
  const ending = /[.,?!]?$/.exec(reading.text)![0];
  const found: Alternative[] = [];
  for (const phrase of phrases) {
    const { text, cost } = depart(/[.,?!]$/.test(phrase) ? phrase : phrase + ending);
    if (lettersOf(phrase) === lettersOf(reading.text)) found.push({ text, cost: 0 });
    else if (cost < within) found.push({ text, cost: await jury.weigh(text, within + SLACK) });
  }
  return found;
}

/** What was written at other speeds, and the reading with one or two of its words exchanged. */
async function search(evidence: Evidence, expected: string[], within: number) {
  const { reading, jury } = evidence;
  const others = await jury.readings();
  const costs = new Map([[reading.text, 0]]);
  async function weigh(text: string): Promise<number> {
    if (!costs.has(text)) costs.set(text, await jury.weigh(text, within + SLACK));
    return costs.get(text)!;
  }

  const edits: Weighed[] = [];
  for (const edit of [
    ...others.flatMap((other) => editsBetween(reading.text, other)),
    ...likeliestSoundAlikes(evidence, expected, namesAgreedOn(reading.text, others)),
  ]) {
    const isNew = !costs.has(edited(reading.text, [edit]));
    if (isNew) edits.push({ ...edit, cost: await weigh(edited(reading.text, [edit])) });
  }
  for (const other of others) await weigh(other);
  costs.delete(reading.text);
  return [...[...costs].map(([text, cost]) => ({ text, cost })), ...pairsOf(reading.text, edits)];
}

function likeliestSoundAlikes({ clip, reading }: Evidence, expected: string[], kept: Span[]) {
  const depart = departuresFrom(clip, reading);
  return soundAlikesIn(reading.text, expected)
    .filter((edit) => !kept.some((name) => overlap(name, edit)))
    .map(({ start, end, text: word, unlikeness }) => {
      const { text, cost } = depart(edited(reading.text, [{ start, end, text: word }]));
      const rank = cost + unlikeness * UNLIKE_COST;
      return { start, end, text: text.slice(start, start + word.length), rank };
    })
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_SOUND_ALIKES);
}

/** A name that is written alike at every speed is what was said, whoever is on the screen. */
const namesAgreedOn = (text: string, others: string[]): Span[] =>
  spansOf(text, 1)
    .slice(1)
    .filter(({ start, end }) => {
      const word = text.slice(start, end);
      const isAgreed = others.every((other) => other.split(/[^\p{L}]+/u).includes(word));
      return isAgreed && /^\p{Lu}/u.test(word);
    });

/** Edits in two places hardly bear on each other, so their costs add up. */
function pairsOf(text: string, edits: Weighed[]): Alternative[] {
  const best = edits.toSorted((a, b) => a.cost - b.cost).slice(0, MOST_PAIRED);
  return best.flatMap((first, at) =>
    best
      .slice(at + 1)
      .filter((second) => !overlap(first, second))
      .map((second) => ({ text: edited(text, [first, second]), cost: first.cost + second.cost })),
  );
}
