import { gapBetween } from '../../geometry.ts';
import { boxOf, viewportBox } from '../dom/box.ts';
import type { Lexicon } from './lexicon.ts';

/** How many elements are weighed with their surroundings, and how many surroundings are kept. */
const CONTENDERS = 120;
const MOST_MATCHES = 16;
/** A match that is this much weaker than the best is noise. */
const WEAKEST_SHARE = 0.55;
/** Of each label that was said in full, enough to show that it is not the only one. */
const NAMESAKES = 3;
const MOST_WORDS = 40;

/** What each spoken word, by its place in the utterance, is worth in one element. */
type Worth = Map<number, number>;

const total = (worth: Worth): number => worth.values().reduce((sum, each) => sum + each, 0);

/** The stretches of a page that best match the words. `widen` gives an element's stretch. */
export function bestMatches(
  lexicon: Lexicon,
  words: string[],
  widen: (element: Element) => Element,
): Element[] {
  const { found, heard } = weigh(lexicon, [...new Set(words)].slice(0, MOST_WORDS), words);
  const ranked = [...found]
    .map(([element, worth]) => {
      const own = lexicon.entries.get(element)!.filter((key) => key[0] !== '#');
      const covered = own.filter((word) => heard.has(word)).length / own.length;
      return { element, worth, own, covered, score: total(worth) * (0.5 + covered / 2) };
    })
    .sort((a, b) => b.score - a.score);

  // A record is often named by several of its cells.
  const stretches = new Map<Element, Worth>();
  const shown = ranked.slice(0, CONTENDERS);
  for (const { element, worth, covered } of shown) {
    const stretch = widen(element);
    const joint = stretches.get(stretch) ?? new Map<number, number>();
    for (const [word, each] of worth) {
      joint.set(word, Math.max(joint.get(word) ?? 0, each * (0.5 + covered / 2)));
    }
    stretches.set(stretch, joint);
  }
  const scored = [...stretches].map(([element, worth]) => ({ element, score: total(worth) }));
  const best = Math.max(...scored.map(({ score }) => score));
  const strong = scored
    .filter(({ score }) => score >= best * WEAKEST_SHARE)
    .map((match) => ({ ...match, distance: distanceOf(match.element) }))
    .sort((a, b) => b.score - a.score || a.distance - b.distance)
    .slice(0, MOST_MATCHES);

  const said = ranked.filter(({ covered }) => covered === 1);
  const namesakes = [...Map.groupBy(said, ({ own }) => own.join(' ')).values()]
    .slice(0, MOST_MATCHES)
    .flatMap((alike) => nearestFew(alike.map(({ element }) => element)));
  return [...strong.map(({ element }) => element), ...namesakes.map(widen)];
}

/** Rare words count most. */
function weigh(
  lexicon: Lexicon,
  distinct: string[],
  words: string[],
): { found: Map<Element, Worth>; heard: Set<string> } {
  const found = new Map<Element, Worth>();
  const heard = new Set<string>();
  // "Log in" may be written as one word.
  const joined = words.slice(1, MOST_WORDS).map((word, at) => words[at] + word);
  for (const [place, word] of [...distinct, ...joined].entries()) {
    for (const [relative, likeness] of lexicon.kinOf(word)) {
      if (place >= distinct.length && likeness < 0.9) continue;
      heard.add(relative);
      const holders = lexicon.having(relative);
      const value = likeness * Math.log(1 + lexicon.entries.size / holders.size);
      for (const element of holders) {
        const worth = found.get(element) ?? new Map<number, number>();
        found.set(element, worth.set(place, Math.max(worth.get(place) ?? 0, value)));
      }
    }
  }
  return { found, heard };
}

/** What is hidden comes last. */
function distanceOf(element: Element): number {
  const box = boxOf(element);
  return box[2] === 0 && box[3] === 0 ? Number.MAX_SAFE_INTEGER : gapBetween(box, viewportBox());
}

function nearestFew(elements: Element[]): Element[] {
  const measured: { element: Element; distance: number }[] = [];
  let inView = 0;
  for (const element of elements) {
    const distance = distanceOf(element);
    measured.push({ element, distance });
    if (distance === 0 && ++inView === NAMESAKES) break;
  }
  measured.sort((a, b) => a.distance - b.distance);
  return measured.slice(0, NAMESAKES).map(({ element }) => element);
}
