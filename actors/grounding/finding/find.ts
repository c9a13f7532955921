import { wordsOf } from '#contract';
import type { Control } from '#vocabulary';
import {
  type Description,
  literally,
  numerically,
  positionally,
  scoped,
} from '../language/description.ts';
import { isChoice, isContainer, isOperable, isReachable, isShown } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';
import { byAddress } from '../desktop/sheet.ts';
import { areaOf, covers, gapBetween } from '../scene/geometry.ts';
import { byNumber } from './by-number.ts';
import { byPin } from './by-pin.ts';
import { byPosition, byRelation } from './position.ts';
import type { Match, Query } from './query.ts';
import { score } from './score.ts';

/** Scores closer than this are a tie. */
export const MARGIN = 0.02;
/** What is out of sight loses to a part of a name that is in sight. */
const CLOSED = 0.75;
/** But an app keeps its commands in menus: there “Print” is not the Print Preview button. */
const IN_MENU = 0.86;
/** A name beats a position: "Last name" is not the last name on the page. */
const POSITIONED = 0.92;
const POINTING = /^(it|that|this|them|there|here|(that|this) one)$/i;
const ROW_NUMBER = /\brow (number )?(\d+|one|two|three|four|five|six|seven|eight|nine|ten)\b/i;

/** Every control that the words fit, best first. */
export function find(situation: Situation, query: Query): Match[] {
  const { scene, it } = situation;
  const { words } = query;
  if (situation.step.pin?.words === words) return byPin(situation.step.pin, query, situation);
  const numbered = situation.step.numbered?.find((each) => each.words === words);
  if (numbered) return byNumber(numbered.id, query, situation);
  if (POINTING.test(words)) {
    const control = [scene.byId(it), scene.focused].find((each) => each && query.suits(each) > 0);
    return control ? [{ control, score: 0.9, why: 'the last one used', named: false }] : [];
  }
  const addressed = byAddress(situation, query);
  if (addressed) return addressed;
  const search = (description: Description): Match[] => matchesOf(situation, query, description);
  const literal = verbatim(search(literally(words)), words);
  const isNamed = literal.some(({ score, named }) => named && score >= 1);
  if (isNamed && !ROW_NUMBER.test(words)) return ranked(literal);

  const placed = query.say === 'all' || query.unplaced ? [] : positionally(words).flatMap(search);
  const row = ROW_NUMBER.exec(words)?.[0].toLowerCase();
  // In "row 3" the number counts rows, whichever row has a 3 in it.
  if (
    row &&
    placed.length > 0 &&
    !scene.controls.some(({ name }) => name.toLowerCase().includes(row))
  )
    return ranked(placed);
  return ranked(
    verbatim(
      [...literal, ...[...numerically(words), ...scoped(words)].flatMap(search), ...placed],
      words,
    ),
  );
}

/** "Save as" is not the Save button, even while "Save As" is in a closed menu. */
function verbatim(matches: Match[], words: string): Match[] {
  const said = wordsOf(words).join(' ');
  const nameOf = ({ control }: Match): string => wordsOf(control.name).join(' ');
  const isWritten = matches.some(
    (match) => match.control.role === 'menuitem' && nameOf(match) === said,
  );
  const isShorter = (match: Match): boolean =>
    nameOf(match) !== '' && nameOf(match).split(' ').length < said.split(' ').length;
  return isWritten ? matches.filter((match) => !isShorter(match)) : matches;
}

function ranked(matches: Match[]): Match[] {
  const sorted = matches.toSorted((a, b) => b.score - a.score);
  return [...Map.groupBy(sorted, ({ control }) => control).values()].flatMap((same) =>
    same.slice(0, 1),
  );
}

function matchesOf(situation: Situation, query: Query, description: Description): Match[] {
  const { scene, observation } = situation;
  const closed = observation.surface === 'desktop' ? IN_MENU : CLOSED;
  const matches = scene.controls.flatMap((control) => {
    const suits = query.suits(control) * (isShown(control) ? 1 : control.opener ? closed : 0);
    const match = suits > 0 ? score({ control, description, query, scene }) : undefined;
    return match ? [{ ...match, score: match.score * suits }] : [];
  });
  const { ordinal, step, sides, related } = description;
  if (!ordinal && !step && !sides && !related) return matches;

  const reachable = matches.filter(({ control }) => isReachable(control));
  const groups = related
    ? anchorsOf(situation, related.anchor).map((anchor) =>
        byRelation(
          related.relation === 'in' ? reachable : leaders(reachable, 0.15),
          related.relation,
          anchor,
          scene,
        ),
      )
    : [reachable];
  return groups
    .flatMap((group) =>
      byPosition(
        distinct(leaders(group, description.ofRows ? 0.3 : 0.05), situation),
        description,
        scene,
      ),
    )
    .map((match) => ({
      ...match,
      score: match.score * POSITIONED,

      why: `${match.why}, by position`,
    }));
}

/** The matches within a margin of the best, in the order given. */
export function leaders(matches: Match[], margin = MARGIN): Match[] {
  const best = Math.max(...matches.map((match) => match.score));
  return matches.filter((match) => best - match.score <= margin);
}

/** One thing may match twice: a link and the cell around it, or two links to the same place. */
export function distinct(matches: Match[], { scene }: Situation): Match[] {
  const controls = matches.map(({ control }) => control);
  const standsFor = (other: Control, control: Control): boolean => {
    if (other.role === 'treeitem' && control.role === 'treeitem') return false;
    if (scene.ancestors(other).includes(control)) return isOperable(other) || !isOperable(control);
    if (scene.ancestors(control).includes(other)) return isOperable(other) && !isOperable(control);
    // A switch may be seen twice: as declared, and as drawn.
    if (
      isChoice(other) &&
      (other.role === control.role || (isChoice(control) && other.name === control.name)) &&
      (areaOf(other.box) - areaOf(control.box) ||
        controls.indexOf(control) - controls.indexOf(other)) > 0 &&
      covers(other.box, control.box)
    )
      return true;
    // A select's arrow may declare itself a select too.
    if (
      other.editable &&
      control.role === 'combobox' &&
      !control.editable &&
      other.name === control.name &&
      gapBetween(other.box, control.box).every((gap) => gap < 4) &&
      control.box[2] < control.box[3] * 2
    )
      return true;
    // A slider often comes with a box that shows its number.
    if (other.role === 'spinbutton' && control.role === 'slider')
      return other.name === control.name && other.range?.now === control.range?.now;
    const isTwin =
      other.url !== undefined && other.url === control.url && !/#$|^javascript:/.test(other.url);
    return (
      isTwin && other.name === control.name && controls.indexOf(other) < controls.indexOf(control)
    );
  };
  return matches.filter(
    ({ control }) => !controls.some((other) => other !== control && standsFor(other, control)),
  );
}

function anchorsOf(situation: Situation, words: string): Control[] {
  const suits = (control: Control): number => {
    if (control.role === 'page' || !isReachable(control)) return 0;
    return isOperable(control) || isContainer(control) ? 1 : 0.97;
  };
  const found = leaders(find(situation, { words, suits, noun: 'anchor' }), 0.01);
  const rows = found.filter(({ control }) => control.role === 'row');
  return (rows.length > 0 ? rows : distinct(found, situation))
    .map(({ control }) => control)
    .slice(0, 12);
}
