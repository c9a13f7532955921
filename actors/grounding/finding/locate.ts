import type { Candidate, Control } from '#vocabulary';
import { absent, ask, type Decision, make, type Outcome, refuse } from '../outcome.ts';
import { isOperable } from '../scene/roles.ts';
import { approach } from '../search/approach.ts';
import { virtualListOf } from '../search/virtual-list.ts';
import type { Situation } from '../situation.ts';
import { isNumber } from './by-number.ts';
import { distinct, find, leaders } from './find.ts';
import { findByMeaning } from './meaning.ts';
import { ITEM_KEY, MOST_OFFERS, offersOf } from './offers.ts';
import type { Match, Query } from './query.ts';
import { findByRecord } from './record-noun.ts';
import { findByRecordAndVerb } from './record-verb.ts';

const MOST_CANDIDATES = 8;
/** A control in the open dialog that fits this well is meant, whatever is behind it. */
const GOOD_ENOUGH = 0.6;

/** An observation has no colours, so "the big blue Save button" goes by its name alone. */
const LOOKS =
  /\b(big|small|large|round|red|orange|yellow|green|blue|purple|gr[ae]y|black|white) (?=.+ (button|icon|link)$)/gi;

export type Use = (control: Control, match: Match) => Decision;

/** Finds the one control that the words mean and `use`s it. Several are asked about. */
export function locate(situation: Situation, query: Query, use: Use): Outcome {
  const literal = find(situation, query);
  const matches = literal.length > 0 || !situation.sense ? literal : findLoosely(situation, query);
  return settle(situation, query, matches, use);
}

function findLoosely(situation: Situation, query: Query): Match[] {
  if (isNumber(query, situation)) return [];
  const words = query.words.replace(LOOKS, '');
  const byName =
    words === query.words ? [] : find(situation, { ...query, words }).filter(({ named }) => named);
  if (byName.length > 0) return byName;
  for (const way of [findByRecord, findByRecordAndVerb, findByMeaning]) {
    const found = way(situation, query);
    if (found.length > 0) return found;
  }
  return [];
}

export function settle(situation: Situation, query: Query, matches: Match[], use: Use): Outcome {
  const { scene, step } = situation;
  const meant = narrow(matches, situation);
  const [match] = meant;
  if (!match)
    return {
      ...absent(`There is no ${query.noun} here that fits “${query.words}”.`),
      sought: query,
    };

  const candidates = [...meant, ...matches.filter((other) => !meant.includes(other))]
    .slice(0, MOST_CANDIDATES)
    .map(({ control, score, why }): Candidate => ({
      id: control.id,
      label: control.name,
      score: Number(score.toFixed(3)),
      why,
    }));
  const isPinned = step.among?.includes(match.control.id);
  // A long list draws only some rows, so one loose match may not be the only one.
  const mayHaveRivals = match.vague && !isPinned && virtualListOf(match.control, scene);
  const isBlocked = meant.every(({ control }) => control.disabled || control.obstacle === 'modal');
  const decision =
    (meant.length > 1 || mayHaveRivals) && !isBlocked
      ? question(
          meant.map(({ control }) => control),
          situation,
        )
      : (hindrance(match, situation) ?? use(match.control, match));
  const fit = Math.max(...meant.map(({ score }) => score));
  return {
    fit,
    decision: match.guessed ? toBeConfirmed(decision, situation) : decision,
    candidates,
  };
}

export function toBeConfirmed(decision: Decision, { trail }: Situation): Decision {
  if (decision.type !== 'target.resolved' || trail.some(({ commits }) => commits)) return decision;
  const { move } = decision;
  const isOnlyReaching = move.purpose !== 'finish' && !move.subject && !move.commits;
  return isOnlyReaching ? decision : make({ ...move, risk: 'guessed', commits: true });
}

function narrow(all: Match[], situation: Situation): Match[] {
  const { scene, step } = situation;
  const allowed = all.filter(({ control }) => !step.except?.includes(control.id));
  // An option that was offered by its label may since have come into view as a control.
  const isChosen = ({ id, name }: Control): boolean =>
    [id, `${ITEM_KEY}${name}`].some((key) => step.among?.includes(key));
  const pinned = prefer(allowed, ({ control }) => isChosen(control));
  const inFront = prefer(
    pinned,
    ({ control, score }) =>
      control.obstacle !== 'modal' && isOperable(control) && score >= GOOD_ENOUGH,
    scene.controls.some(({ obstacle }) => obstacle === 'modal'),
  );
  const tied = distinct(leaders(inFront), situation);
  const usable = prefer(
    prefer(tied, ({ control }) => control.obstacle !== 'modal'),
    ({ control }) => !control.disabled,
  );
  // "The Table menu" is the one on the menu bar, whatever a button is called.
  const isMenu = ({ control }: Match): boolean =>
    control.role === 'menuitem' && control.expanded !== undefined;
  const inOrder = prefer(usable, isMenu, /\bmenu$/i.test(step.said)).toSorted(
    (a, b) => scene.controls.indexOf(a.control) - scene.controls.indexOf(b.control),
  );
  return step.except ? inOrder : nearestToLast(inOrder, situation);
}

function prefer(matches: Match[], test: (match: Match) => boolean, applies = true): Match[] {
  const passing = applies ? matches.filter(test) : [];
  return passing.length > 0 ? passing : matches;
}

/** After "put Oslo in the shipping city", "save" is the Save of that form. */
function nearestToLast(matches: Match[], { scene, it, step }: Situation): Match[] {
  const last =
    scene.byId(it) ?? (/\b(this|current)\b/i.test(step.said) ? scene.focused : undefined);
  if (!last || matches.length < 2) return matches;
  for (const holder of [last, ...scene.ancestors(last)]) {
    const inside = matches.filter(
      ({ control }) => control === holder || scene.ancestors(control).includes(holder),
    );
    if (inside.length === 1) return inside;
    if (inside.length > 1) break;
  }
  const sectionOf = (control: Control): string | undefined =>
    scene
      .around(control)
      .findLast(
        ({ kind, text }) =>
          kind === 'place' &&
          scene.controls.some(({ role, name }) => role === 'heading' && name === text),
      )?.text;
  const section = sectionOf(last);
  return prefer(matches, ({ control }) => sectionOf(control) === section, section !== undefined);
}

function question(controls: Control[], { scene }: Situation): Decision {
  const offers = offersOf(controls, scene);
  if (controls.length === 1)
    return ask('The list has more rows than it shows. Is it this one?', offers);
  const more =
    controls.length > MOST_OFFERS
      ? ` These are the first ${MOST_OFFERS} of ${controls.length}.`
      : '';
  return ask(`Which one? Say its number, or describe it.${more}`, offers);
}

function hindrance(match: Match, situation: Situation): Decision | undefined {
  const { control } = match;
  if (control.disabled) return refuse(`${situation.scene.nameOf(control)} is disabled.`);
  return approach(match, situation);
}
