import type { Control } from '#vocabulary';
import { isRecord } from '../language/description.ts';
import { likeness } from '../language/likeness.ts';
import type { Term } from '../language/terms.ts';
import type { Scene } from '../scene/scene.ts';
import { coverSurrounding, explain, type Explanation, inSurroundings } from './explain.ts';

/** How the words that are not in a control's label are accounted for. */
export interface Accounts {
  weight: number;
  by: Set<Explanation['by']>;
  reasons: string[];
  /** They make up a whole cell or heading. */
  covers: boolean;
  /** They name a column and what the row has in it: "the one that costs 42". */
  byColumn: boolean;
  /** They would fit other records too. */
  vague: boolean;
  /** A word was taken for the sort of record, and may be the rest of its name: "the audit invoice". */
  doubtful: boolean;
}

const ANY_RECORD = /^(row|line|item|entry|record|result|card|task|todo)s?$/;

/** Nothing if a word is left over. The words of `scope` can only be about the surroundings. */
export function accountFor(
  terms: Term[],
  scope: Term[],
  control: Control,
  scene: Scene,
): Accounts | undefined {
  const found: (Explanation & { term: Term })[] = [];
  for (const term of [...terms, ...scope]) {
    const explanation = explain(term, control, scene);
    const isMisplaced =
      scope.includes(term) && explanation?.by === 'hint' && !inSurroundings(term, control, scene);
    if (!explanation || isMisplaced) return undefined;
    found.push({ ...explanation, term });
  }
  const by = new Set(found.map((each) => each.by));
  const around = found
    .filter((each) => each.by === 'record' || each.by === 'place')
    .map(({ term }) => term);
  const covers =
    around.length > 0 &&
    coverSurrounding(
      found.map(({ term }) => term),
      control,
      scene,
    );
  const vague =
    by.has('record') && !covers && around.length < 2 && !around.some(({ word }) => /\d/.test(word));
  const last = found.at(-1);
  const weakest = (kinds: boolean): number =>
    Math.min(
      1,
      ...found.filter((each) => (each.by === 'kind') === kinds).map(({ weight }) => weight),
    );
  return {
    weight: weakest(true) * weakest(false),
    by,
    reasons: found.map((each) => `“${each.term.word}” by its ${each.by}`),
    covers,
    byColumn: by.has('topic') && isInNamedColumn(terms, control, scene),
    vague,
    doubtful:
      vague &&
      last?.by === 'setting' &&
      isRecord(last.term) &&
      !ANY_RECORD.test(last.term.word) &&
      !inSurroundings(last.term, control, scene),
  };
}

function isInNamedColumn(terms: Term[], control: Control, scene: Scene): boolean {
  const isSaid = (text = ''): boolean =>
    scene.terms(text).some((word) => terms.some((term) => likeness(term, word) > 0));
  const row = scene.rowOf(control);
  const cells = row ? scene.descendants(row).filter(({ role }) => role === 'cell') : [];
  return cells.some((cell) => isSaid(cell.name) && isSaid(scene.columnOf(cell)?.name));
}
