import type { Candidate, Control } from '#vocabulary';
import { absent, ask, type Decision, make, type Outcome, refuse } from '../outcome.ts';
import { approach } from '../search/approach.ts';
import { virtualListOf } from '../search/virtual-list.ts';
import type { Situation } from '../situation.ts';
import { find } from './find.ts';
import { findLoosely } from './loosely.ts';
import { narrow } from './narrow.ts';
import { MOST_OFFERS, offersOf } from './offers.ts';
import type { Match, Query } from './query.ts';

const MOST_CANDIDATES = 8;

export type Use = (control: Control, match: Match) => Decision;

/** Finds the one control that the words mean and `use`s it. Several are asked about. */
export function locate(situation: Situation, query: Query, use: Use): Outcome {
  const literal = find(situation, query);
  const matches = literal.length > 0 || !situation.sense ? literal : findLoosely(situation, query);
  return settle(situation, query, matches, use);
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
