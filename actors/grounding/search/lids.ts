import type { Control } from '#vocabulary';
import { coverSurrounding, inSurroundings } from '../finding/explain.ts';
import type { Query } from '../finding/query.ts';
import { actsOf } from '../language/acts.ts';
import { likeness } from '../language/likeness.ts';
import { type Term, termsOf } from '../language/terms.ts';
import { folds, isConsequential } from '../moves.ts';
import { isOperable, isReachable, isUnfinished } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import { itemAfter } from '../scene/twisty.ts';
import type { Situation } from '../situation.ts';

/** How alike in meaning a menu or tab must be to what is sought, to be worth a look. */
const PROMISING = 0.27;
/** In pixels. What is wider than this heads a section, and is no menu button. */
const SECTION_WIDTH = 250;
const CATCH_ALL = /\b(more|actions?|menu|options|advanced|ellipsis|dots|overflow|kebab)\b/;

const DOTS = /^([⋮⋯…︙]|\.\.\.)$|\b(ellipsis|kebab|dots|more ?(vert|horiz))/i;
const ROW_MENU = /^((open|show|row) )?(more|menu|actions|options)( (actions|options|menu))?$/i;

/** It does not say that it opens anything, but looks or reads as only a menu's button does. */
const isMenuButton = (control: Control, scene: Scene): boolean =>
  /^(button|clickable)$/.test(control.role) &&
  scene
    .labelsOf(control)
    .some(({ text }) => DOTS.test(text) || (scene.rowOf(control) && ROW_MENU.test(text)));

/** Closed menus, tabs and sections whose contents will not exist until they open. */
function lidsOn(scene: Scene): Control[] {
  const known = new Set(scene.controls.map(({ opener }) => opener));
  const isShut = ({ role, selected, expanded, editable }: Control): boolean =>
    role === 'tab' ? selected === false : expanded === false && role !== 'combobox' && !editable;
  return scene.controls.filter(
    (control) =>
      (isShut(control) ||
        (control.expanded === undefined &&
          (folds(control, scene) || isUnfinished(control) || isMenuButton(control, scene)))) &&
      isReachable(control) &&
      !control.disabled &&
      !known.has(control.id) &&
      !isConsequential(control, scene),
  );
}

/** The lids that may hide what is sought, likeliest first. */
export function promisingLids(
  query: Query,
  { scene, sense, trail, observation }: Situation,
): Control[] {
  const said = termsOf(query.words).filter(({ small, kind }) => !small && !kind);
  const [verb, ...object] = said;
  const lids = lidsOn(scene);
  const bears = (control: Control, term: Term): boolean =>
    scene.terms(scene.wordsOn(control)).some((word) => likeness(term, word) > 0);

  // "Rename the amber lamp": the lamp's row has a menu.
  const inRow = lids.filter((lid) => {
    const isOfRow = (term: Term): boolean =>
      inSurroundings(term, lid, scene)?.by === 'record' || bears(lid, term);
    return (
      scene.rowOf(lid) &&
      ((object.length > 0 && object.every(isOfRow)) || said.filter(isOfRow).length > 1)
    );
  });
  if (inRow.length === 1) return inRow;
  // "The bed temperature": a row called Bed holds more rows.
  const parents = lids.filter(
    (lid) =>
      !lid.name &&
      scene.rowOf(lid) &&
      coverSurrounding(said.slice(0, -1), lid, scene) &&
      !CATCH_ALL.test(scene.wordsOn(lid)),
  );
  if (parents.length === 1) return parents;

  const single = lids.filter(
    (lid) =>
      !scene.rowOf(lid) ||
      itemAfter(lid, scene) ||
      lids.every((other) => other === lid || other.name !== lid.name),
  );
  const named = single.filter((lid) => {
    const words = scene.terms((itemAfter(lid, scene) ?? lid).name).filter(({ small }) => !small);
    return (
      words.length > 0 &&
      words.length < said.length &&
      words.every((word) => said.some((term) => likeness(term, word)))
    );
  });
  // With part of the name in plain view, the rest is likelier to be absent than hidden.
  const hasLookalike = scene.controls.some(
    (control) =>
      isOperable(control) &&
      query.suits(control) > 0 &&
      !lids.includes(control) &&
      said.some((term) => bears(control, term)),
  );
  const isWellKnown = verb?.idiom || (object.length === 0 && verb?.senses.length);
  const mayBeTalk = !verb || (query.say && !isWellKnown && actsOf(verb.word).length === 0);
  if (single.length === 0 || mayBeTalk) return [];
  // An app's menu bar is always worth a look, since some fill their menus only as they open.
  const isUnlikely = hasLookalike && !query.implied && trail.length === 0;
  if (isUnlikely && observation.surface !== 'desktop') return named;

  const similarities = sense?.(query.words.toLowerCase(), single.map(scene.wordsOn)) ?? [];
  const promiseOf = (lid: Control): number => {
    // A field that was plainly asked for may be on any tab, or in any section.
    const isSection =
      query.implied === true &&
      !scene.rowOf(lid) &&
      (lid.role === 'tab' || lid.box[2] > SECTION_WIDTH);
    const isCatchAll = isSection || lid.role === 'menuitem' || CATCH_ALL.test(scene.wordsOn(lid));
    return named.includes(lid)
      ? 1
      : Math.max(similarities[single.indexOf(lid)] ?? 0, isCatchAll ? PROMISING : 0);
  };
  return single
    .filter((lid) => promiseOf(lid) >= PROMISING)
    .toSorted((a, b) => promiseOf(b) - promiseOf(a));
}
