import { LIKENESS, likeness } from '../language/likeness.ts';
import { NEGATIONS } from '../language/lexicon.ts';
import type { Term } from '../language/terms.ts';

/** How some said words bear on one label. */
export interface LabelFit {
  /** For each said word, its likeness to the label's closest word. */
  likenesses: number[];
  /** The label's words that count, and those of them that nobody said. */
  size: number;
  unsaid: Term[];
  /** Small words said and written alike, less those written but not said: "Save" and "Save as". */
  smallWords: number;
  /** "Low to high" has the words of "High to low", but not their order. */
  inOrder: boolean;
  /** Several words were said, and they stand together in it. */
  isPhrase: boolean;
}

const PARTICLES = /^(in|out|on|off|up|down)$/;

export function fitLabel(said: Term[], label: Term[]): LabelFit | undefined {
  const weighty = label.filter(({ small }) => !small);
  const counted = weighty.length > 0 ? weighty : label;
  const table = said.map((term) => label.map((written) => likeness(term, written)));
  const likenesses = table.map((row) => Math.max(0, ...row));
  const isSaid = (written: Term): boolean => table.some((row) => row[label.indexOf(written)]);
  const unsaid = counted.filter((written) => !isSaid(written));
  if (unsaid.length === counted.length) return undefined;

  // A slip of one letter makes Iceland of Ireland, so other words must vouch for it.
  const isVouchedFor = likenesses.some((like, at) => like >= LIKENESS.form && !said[at]?.small);
  if (likenesses.includes(LIKENESS.slip) && !isVouchedFor && (label[0]?.word.length ?? 0) < 10)
    return undefined;
  if (reverses(said, label, isSaid)) return undefined;

  const small = label.filter((written) => !counted.includes(written));
  const smallWords = small.reduce((sum, written) => sum + (isSaid(written) ? 1 : -1), 0);
  const places = table.flatMap((row, at) =>
    likenesses[at] && !said[at]?.idiom ? [row.indexOf(likenesses[at])] : [],
  );
  const inOrder = places.every((place, at) => place >= (places[at - 1] ?? 0));
  const isPhrase = places.length > 1 && places.every((place, at) => place === places[0]! + at);
  return {
    likenesses,
    size: counted.length,
    unsaid,
    smallWords: Math.sign(smallWords),
    inOrder,
    isPhrase,
  };
}

/** "Save" is not "Don't save", and "zoom in" is not "Zoom out". */
function reverses(said: Term[], label: Term[], isSaid: (written: Term) => boolean): boolean {
  return label.some((written, at) => {
    if (isSaid(written)) return false;
    if (NEGATIONS.has(written.word) && at < label.length - 1 && !written.small) return true;
    const verb = said.findIndex(({ word }) => word === label[at - 1]?.word);
    const isLast = verb === said.length - 2;
    return (
      verb >= 0 &&
      isLast &&
      PARTICLES.test(written.word) &&
      PARTICLES.test(said[verb + 1]?.word ?? '')
    );
  });
}
