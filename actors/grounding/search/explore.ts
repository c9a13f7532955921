import { targetOf } from '#contract';
import type { Control, Move } from '#vocabulary';
import { inSurroundings } from '../finding/explain.ts';
import type { Query } from '../finding/query.ts';
import { likeness } from '../language/likeness.ts';
import { type Term, termsOf } from '../language/terms.ts';
import { clickOn, isConsequential, opening, stateOf } from '../moves.ts';
import { isLayer, isOperable, isReachable } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';
import { escaping } from './approach.ts';

const MOST_OPENINGS = 4;
/** How alike in meaning a menu or tab must be to what is sought, to be worth a look. */
const PROMISING = 0.3;
const CATCH_ALL = /\b(more|actions?|menu|options|advanced|ellipsis|dots|overflow|kebab)\b/;

/**
 * The next move in looking inside menus, tabs and sections whose contents do not exist until they
 * open. Only promising ones are opened, and each is put back.
 */
export function explore(query: Query, situation: Situation): Move | undefined {
  const { scene, trail } = situation;
  const opened = trail.filter(({ purpose, subject }) => purpose === 'open' && !subject);
  const tried = new Set(opened.map(({ action }) => targetOf(action)?.id));
  const [next] =
    opened.length < MOST_OPENINGS
      ? promising(query, situation).filter(({ id }) => !tried.has(id))
      : [];

  const menu = scene.controls.findLast((each) => each.role === 'menu' && isReachable(each));
  const isInside = next && menu && scene.ancestors(next).includes(menu);
  const hasEscaped = trail.some(({ expect }) => expect.kind === 'gone' && expect.id === menu?.id);
  if (menu && opened.length > 0 && !isInside && !hasEscaped)
    return escaping(menu, 'retreat', scene);
  if (next) return { ...opening(next, scene), was: selectedBeside(next, situation)?.id };
  return puttingBack(opened, situation);
}

function promising(query: Query, situation: Situation): Control[] {
  const { scene, sense, trail, observation } = situation;
  const said = termsOf(query.words).filter(({ small, kind }) => !small && !kind);
  const known = new Set(scene.controls.map(({ opener }) => opener));
  const lids = scene.controls.filter(
    (control) =>
      (control.role === 'tab'
        ? control.selected === false
        : control.expanded === false && control.role !== 'combobox' && !control.editable) &&
      isReachable(control) &&
      !control.disabled &&
      !known.has(control.id) &&
      !isConsequential(control, scene),
  );
  const textOf = (control: Control): string =>
    scene
      .labelsOf(control)
      .map(({ text }) =>
        scene
          .terms(text)
          .map(({ word }) => word)
          .join(' '),
      )
      .join(' ');
  const isWritten = (term: Term, control: Control): boolean =>
    scene.terms(textOf(control)).some((word) => likeness(term, word) > 0);
  const picksRow = (control: Control): boolean =>
    (said.slice(1).length > 0 &&
      said
        .slice(1)
        .every((term) => inSurroundings(term, control, scene) || isWritten(term, control))) ||
    said.filter((term) => inSurroundings(term, control, scene)?.by === 'record').length > 1;

  // Something with part of the name is in plain view, so the rest is likelier absent than hidden.
  const hasLookalike =
    trail.length === 0 &&
    scene.controls.some(
      (control) =>
        isOperable(control) &&
        query.suits(control) > 0 &&
        !lids.includes(control) &&
        said.some((term) => isWritten(term, control)),
    );
  const isRepeated = (control: Control): boolean =>
    scene.rowOf(control) !== undefined &&
    lids.some((other) => other !== control && other.name === control.name);
  const inRow = lids.filter((control) => scene.rowOf(control) && picksRow(control));
  if (inRow.length === 1) return inRow;

  const free = lids.filter((control) => !isRepeated(control));
  const similarities =
    free.length > 0 && !hasLookalike
      ? sense?.(query.words.toLowerCase(), free.map(textOf))
      : undefined;
  const promise = (control: Control, at: number): number => {
    const words = scene.terms(control.name).filter(({ small }) => !small);
    const isNamed =
      words.length > 0 &&
      words.length < said.length &&
      words.every((word) => said.some((term) => likeness(term, word)));
    if (isNamed) return 1;
    // Some apps fill their menus only as they open.
    if (observation.surface === 'desktop' && control.role === 'menuitem')
      return Math.max(similarities?.[at] ?? 0, PROMISING);
    if (hasLookalike) return 0;
    const isCatchAll =
      CATCH_ALL.test(textOf(control)) ||
      (scene.ancestors(control).some(isLayer) && control.role === 'menuitem');
    return Math.max(
      similarities?.[at] ?? 0,
      isCatchAll || control.role === 'menuitem' ? PROMISING : 0,
    );
  };
  return free
    .map((control, at) => ({ control, promise: promise(control, at) }))
    .filter((each) => each.promise >= PROMISING)
    .toSorted((a, b) => b.promise - a.promise)
    .map(({ control }) => control);
}

const selectedBeside = (tab: Control, { scene }: Situation): Control | undefined =>
  tab.role === 'tab'
    ? scene.controls.find(
        (other) => other.role === 'tab' && other.parent === tab.parent && other.selected,
      )
    : undefined;

function puttingBack(opened: Move[], { scene, trail }: Situation): Move | undefined {
  const restored = new Set(
    trail.filter(({ purpose }) => purpose === 'retreat').map(({ action }) => targetOf(action)?.id),
  );
  const firstTab = scene.byId(opened.find(({ was }) => was)?.was);
  const sections = opened
    .flatMap(({ action }) => scene.byId(targetOf(action)?.id) ?? [])
    .filter(({ expanded }) => expanded);
  const control = [
    ...sections.toReversed(),
    ...(firstTab && !firstTab.selected ? [firstTab] : []),
  ].find((each) => isReachable(each) && !restored.has(each.id));
  return (
    control && {
      purpose: 'retreat',
      action: clickOn(control, scene),
      expect:
        control === firstTab
          ? stateOf(control, 'selected', true)
          : stateOf(control, 'expanded', false),
      summary: `put ${scene.nameOf(control)} back`,
    }
  );
}
