import type { Control } from '#vocabulary';
import { isRecord } from '../language/description.ts';
import { PLACES } from '../language/kinds.ts';
import { LIKENESS, likeness } from '../language/likeness.ts';
import type { Term } from '../language/terms.ts';
import type { Scene } from '../scene/scene.ts';
import type { Surrounding } from '../scene/surroundings.ts';

/** Why a word that is not in a control's label may still be about it. */
export interface Explanation {
  by: 'kind' | 'hint' | 'setting' | Surrounding['kind'];
  weight: number;
}

const WEIGHT = {
  passesFor: 0.9,
  hint: 0.95,
  around: 0.97,
  anyRecord: 0.94,
  anyPlace: 0.92,
  topic: 0.95,
};

export function explain(term: Term, control: Control, scene: Scene): Explanation | undefined {
  if (term.kind?.is.includes(control.role)) return { by: 'kind', weight: 1 };
  const found = inSurroundings(term, control, scene);
  if (found && found.by !== 'topic') return found;
  if (term.kind?.passesFor.includes(control.role)) return { by: 'kind', weight: WEIGHT.passesFor };

  const hinted = Math.max(
    0,
    ...scene.labelsOf(control).map(({ text }) => likenessTo(text, term, scene)),
  );
  if (hinted) return { by: 'hint', weight: WEIGHT.hint * hinted };
  if (isRecord(term) && (scene.rowOf(control) || isListed(control, term)))
    return { by: 'setting', weight: WEIGHT.anyRecord };
  if (!PLACES.has(term.word)) return found;
  const role = PLACES.get(term.word);
  const isInside = scene
    .ancestors(control)
    .some((holder) => holder.role === role || isLandmark(holder, term.word, scene));
  return { by: 'setting', weight: isInside ? 1 : WEIGHT.anyPlace };
}

function isLandmark({ role, hints, box }: Control, word: string, { controls }: Scene): boolean {
  if (role !== 'group') return false;
  if (hints?.some((hint) => hint.startsWith(word))) return true;
  const [, , width = 0, height = 0] = controls[0]?.box ?? [];
  return /^side(bar)?$/.test(word) && box[2] < width / 3 && box[3] > height / 2;
}

/** Nobody calls a command a line: "duplicate line" is not Copy. */
const isListed = ({ role }: Control, { word }: Term): boolean =>
  role === 'option' || role === 'treeitem' || (role === 'menuitem' && word !== 'line');

export function inSurroundings(
  term: Term,
  control: Control,
  scene: Scene,
): Explanation | undefined {
  let best: Explanation | undefined;
  for (const { text, kind } of scene.around(control)) {
    const weight =
      likenessTo(text, term, scene) * (kind === 'topic' ? WEIGHT.topic : WEIGHT.around);
    const isBetter = kind === 'topic' ? !best && weight > 0 : weight > (best?.weight ?? 0);
    if (isBetter) best = { by: kind, weight };
  }
  return best;
}

/** A near spelling never picks out a record: "Marion" is not "Marian". */
function likenessTo(text: string, term: Term, scene: Scene): number {
  const best = Math.max(0, ...scene.terms(text).map((written) => likeness(term, written)));
  return best > LIKENESS.slip ? best : 0;
}

/** Whether the words make up one whole cell or heading: "Ann Lee", and not "Mary Ann Lee". */
export const coverSurrounding = (terms: Term[], control: Control, scene: Scene): boolean =>
  scene.around(control).some(({ text, kind }) => {
    const written = scene.terms(text).filter(({ small }) => !small);
    const isCovered = written.every((word) => terms.some((term) => likeness(term, word) > 0));
    return kind !== 'topic' && written.length > 0 && isCovered;
  });
