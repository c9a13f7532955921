import type { Control } from '#vocabulary';
import { actsOf, contradicts } from '../language/acts.ts';
import { isPlacing } from '../language/description.ts';
import { EMPTY_NOUNS } from '../language/kinds.ts';
import { likeness } from '../language/likeness.ts';
import { inDigits } from '../language/numbers.ts';
import { type Term, termsOf } from '../language/terms.ts';
import { FIT } from '../outcome.ts';
import { isField, isOperable, isPressable, isShown, isUnfinished } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Sense, Situation } from '../situation.ts';
import { inSurroundings } from './explain.ts';
import type { Match, Query } from './query.ts';

// Cosine similarities, calibrated with `npm run bench meaning`.
export const THRESHOLD = {
  /** A wish in the user's own words: "get my money back". */
  wish: 0.35,
  /** Fields are called by nouns, and any two nouns of one form are somewhat alike. */
  field: 0.48,
  /** "Click" announces a label, so other words are likelier to be a control that is not there. */
  label: 0.62,
};
/** Below either of these the match is a guess, which the user must confirm. */
const SURE = { similarity: 0.58, lead: 0.14 };
/** The lower the similarity, the further it must stand above the next label's. */
const LEAST = { lead: 0.06, withLead: 0.55 };
/** What unrelated labels score, and so the runner-up on a screen that has none. */
const BACKGROUND = 0.2;
/** How alike the words that differ must be, when the others are the same. */
const SUBSTITUTE = { usually: 0.45, ifClear: 0.35 };
/** The whole is so alike, and so far ahead, that less is asked of the words that differ. */
const CLEAR = { similarity: 0.65, lead: 0.24 };
const MOST_LABELS = 300;
/** In pixels. */
const CHIP_WIDTH = 120;
const INDEFINITE = /^(some(one|body|thing)?|another|whole)$/;
/** In a switch's label these only say that it is a switch. */
const STATE = /^(allow(ed)?|enabled?|required?|use|receive)$/;
/** These change what a label means, or put it off: "reply all", "publish tomorrow". */
const SWEEPING =
  /^(all|every\w*|both|others?|except|tomorrow|tonight|soon|eventually|some(day|time)|once|until|unless)$/;

/** The controls with the one label that the words clearly mean. */
export function findByMeaning(situation: Situation, query: Query): Match[] {
  const { scene, sense } = situation;
  const { words, threshold } = query;
  // Talk about "you" is meant for a listener, not for the screen.
  if (!sense || !threshold || isPlacing(words) || /\byour?\b/i.test(words)) return [];
  // An app's menu titles are vague by design. Its commands are inside them.
  const isTitle = ({ role, expanded }: Control): boolean =>
    situation.observation.surface === 'desktop' && role === 'menuitem' && expanded !== undefined;
  const labels = labelsFor(query, scene).filter(({ controls }) => !controls.every(isTitle));
  const said = termsOf(words).filter(
    ({ small, kind, word }) => !small && !kind && !INDEFINITE.test(word),
  );
  // Words that are written on screen mean what they stand beside, and nothing else.
  const captions = scene.controls
    .filter((control) => control.role === 'text' && isShown(control))
    .map(({ name }) => scene.terms(name).map(({ word }) => word))
    .filter((caption) => caption.every((word) => said.some((term) => term.word === word)));
  const isCaption = said.every(({ word }) => captions.some((caption) => caption.includes(word)));
  if (labels.length === 0 || said.length === 0 || (!query.say && isCaption)) return [];

  const scores =
    sense(
      words.toLowerCase(),
      labels.map(({ text }) => text),
    ) ?? [];
  const [best, runnerUp] = labels
    .map((label, at) => ({ ...label, similarity: scores[at] ?? 0 }))
    .toSorted((a, b) => b.similarity - a.similarity);
  if (!best) return [];
  const { text, similarity } = best;
  const lead = similarity - Math.max(runnerUp?.similarity ?? 0, BACKGROUND);
  if (similarity < threshold || lead < LEAST.lead || similarity + lead < LEAST.withLead) return [];
  // "The videos folder" and "New folder" are alike only in the word for their kind.
  const shared = termsOf(words).filter(
    (term) => term.kind && scene.terms(text).some(({ word }) => word === term.word),
  );
  const overlap = overlapOf(
    [...said, ...shared],
    scene
      .terms(text)
      .filter(({ word }) => !STATE.test(word) && !EMPTY_NOUNS.has(word) && word.length > 1),
    sense,
    SUBSTITUTE[similarity >= CLEAR.similarity && lead >= CLEAR.lead ? 'ifClear' : 'usually'],
  );
  // Words that name another control ask for more than this one does: "gift wrap on, ribbon gold".
  const isForAnother = (term: Term): boolean =>
    !scene.terms(text).some((word) => likeness(term, word)) &&
    scene.controls.some(
      (each) =>
        isField(each) &&
        scene.terms(each.name).length === 1 &&
        scene.terms(each.name)[0]?.word === term.word,
    );
  const isJoined = (phrase: string): boolean => /\b(and|then)\b|&/i.test(phrase);
  const asksForMore = said.slice(1, -1).some(isForAnother) || (isJoined(words) && !isJoined(text));
  if (overlap === 'near miss' || asksForMore || contradicts(words, text)) return [];

  // "Copy this recipe" is something in the Recipe menu, and not the menu.
  const isMenu = best.controls.every(
    (each) =>
      each.expanded === false &&
      (query.say || (isPressable(each) && !query.implied && !query.byColumn)),
  );
  if (isMenu && overlap === 'swap') return [];

  const isSure = similarity >= SURE.similarity && lead >= SURE.lead && overlap !== 'swap';
  return best.controls
    .filter((control) => keepsNames(words, control, best.controls.length > 1, scene))
    .map((control) => ({
      control,
      score: FIT.meaning + similarity / 50,
      why: `means “${text}” (${similarity.toFixed(2)})`,
      named: false,
      guessed: !isSure,
    }));
}

function labelsFor(query: Query, scene: Scene): { text: string; controls: Control[] }[] {
  const eligible = scene.controls.filter(
    (control) =>
      isOperable(control) &&
      control.role !== 'option' &&
      // A record's own name is data, and has no paraphrase.
      !(
        isPressable(control) &&
        scene.rowOf(control)?.name === control.name &&
        control.box[2] < CHIP_WIDTH
      ) &&
      !isUnfinished(control) &&
      query.suits(control) > 0 &&
      (isShown(control) || control.opener),
  );
  const byText = Map.groupBy(
    eligible,
    (control) => scene.labelsOf(control)[0]?.text.toLowerCase() ?? '',
  );
  return [...byText]
    .filter(([text]) => text)
    .slice(0, MOST_LABELS)
    .map(([text, controls]) => ({ text, controls }));
}

/**
 * A shared word lifts a similarity by itself: "delete account" is close to "Delete workspace".
 * So where some words agree, those that do not are judged apart.
 */
function overlapOf(
  said: Term[],
  label: Term[],
  sense: Sense,
  substitute: number,
): 'sound' | 'swap' | 'near miss' {
  const without = (terms: Term[], others: Term[]): Term[] =>
    terms.filter((term) => !term.small && !others.some((other) => likeness(term, other)));
  const [saidOnly, labelOnly] = [without(said, label), without(label, said)];
  if (saidOnly.some(({ word }) => SWEEPING.test(word)) && labelOnly.length === 0)
    return 'near miss';
  if (saidOnly.length === said.length || saidOnly.length === 0) return 'sound';
  // The whole label was said, and more: its object ("print this message") or else its verb.
  const hasOtherVerb = saidOnly[0] === said[0];
  if (labelOnly.length === 0) return hasOtherVerb || saidOnly.length > 1 ? 'swap' : 'sound';
  if (
    labelOnly.length > 3 ||
    (hasOtherVerb && saidOnly.length === 1 && actsOf(said[0]?.word).length > 0)
  )
    return 'swap';

  const [a = '', b = ''] = [saidOnly, labelOnly].map((terms) =>
    terms.map(({ word }) => word).join(' '),
  );
  return (sense(a, [b])?.[0] ?? 0) < substitute ? 'near miss' : 'swap';
}

/** A name or number has no paraphrase, and a record is only ever picked by its own words. */
function keepsNames(words: string, control: Control, isRepeated: boolean, scene: Scene): boolean {
  const own = scene.labelsOf(control).flatMap(({ text }) => scene.terms(text));
  const isKept = (term: Term): boolean =>
    term.small ||
    own.some((word) => likeness(term, word)) ||
    inSurroundings(term, control, scene) !== undefined;
  const [, ...rest] = termsOf(words);

  if ((isRepeated || !control.name) && scene.rowOf(control))
    return rest.length > 0 && rest.every(isKept);
  // A sentence begins with a capital whatever its first word, but a word by itself is a name.
  const names =
    inDigits(words.replace(/\bone\b/, '')).match(/\b\d+\b|(?<=\s)\p{Lu}\p{L}+|^\p{Lu}\p{L}+$/gu) ??
    [];
  return termsOf(names.join(' ')).every(isKept);
}
