import type { TaskEvent } from '#vocabulary';
import { leavingMenus, pendingEnd } from './desktop/leave-menus.ts';
import { searchForm } from './desktop/long-form.ts';
import { misplaced } from './desktop/misplaced.ts';
import { ITEM_KEY } from './finding/offers.ts';
import { gistsOf } from './gist/gists.ts';
import { gistGrounder } from './gist/ground.ts';
import { groundIntent } from './intents/index.ts';
import { absent, bestOf, make, type Outcome, outcome, refuse, widen } from './outcome.ts';
import { groundOnPixels, needsPixels } from './pixels/index.ts';
import { search } from './search/search.ts';
import type { Sense, Situation } from './situation.ts';

/** On a large screen, a fit as good as this needs no second look at the rest. */
const SUFFICIENT = 0.93;

/**
 * A step's next move. The words themselves come first, then the rest of a large screen, then
 * their gist and what they mean, then a search of what is hidden, and last the screen's pixels.
 */
export function decide(situation: Situation, sense: Sense): TaskEvent {
  const { observation, reach } = situation;
  const ending = pendingEnd(situation);
  if (ending) return eventOf(leavingMenus(ending, situation));
  const held = misplaced(situation);
  if (held) return eventOf(held);
  const isBesidePage = reach === 'desktop';
  let best = bestReading(situation);
  if (observation.partial && reach === 'named' && best.fit < SUFFICIENT)
    return eventOf(outcome(0, widen('everything')));
  const mayDig = !isBesidePage && reach !== 'pixels' && !observation.unreadable;
  const paging = best.fit === 0 && best.sought && mayDig && searchForm(best.sought, situation);
  if (paging) return eventOf(outcome(0, make(paging)));
  if (best.fit === 0 && mayDig)
    best = bestOf([bestReading({ ...situation, sense }), ...byGists(situation, sense)])!;

  if (best.fit === 0 && best.sought && mayDig) {
    const move = search(best.sought, { ...situation, sense });
    if (move) return eventOf(outcome(0, make(move)));
  }
  if (needsPixels(best, situation)) return eventOf(outcome(0, widen('pixels')));
  if (best.fit === 0 && observation.unreadable) return eventOf(absent(observation.unreadable));
  // What the page lacks may be on Chrome's own toolbar.
  const isClick = situation.step.readings.some(({ kind }) => kind === 'click');
  if (best.fit === 0 && observation.framed && isClick && situation.trail.length === 0)
    return eventOf(outcome(0, widen('desktop')));
  return eventOf(
    isAsAnswered(best, situation)
      ? leavingMenus(best, situation)
      : { ...best, decision: refuse('The one that you chose is no longer there.') },
  );
}

function bestReading(situation: Situation): Outcome {
  const { step } = situation;
  const ground = situation.reach === 'pixels' ? groundOnPixels : groundIntent;
  const outcomes: Outcome[] = [];
  for (const [reading, intent] of step.readings.entries()) {
    if (!mayFollow(reading, situation)) continue;
    // The readings with no known verb come last, and cannot beat a verb and a whole name.
    const isVerbless =
      intent.kind === 'loose' || (intent.kind === 'set' && intent.verb === 'imply');
    if (isVerbless && outcomes.some(({ fit }) => fit >= 1)) continue;
    outcomes.push(following(reading, ground(intent, situation)));
  }
  const best = bestOf(outcomes) ?? absent('That was not understood.');
  return best.fit > 0
    ? best
    : {
        ...best,
        sought: outcomes.find(({ sought }) => sought && !/^an? /i.test(sought.words))?.sought,
      };
}

/** Gists are numbered on from the grammar's readings. */
function byGists(situation: Situation, sense: Sense): Outcome[] {
  const { said, readings } = situation.step;
  const ground = gistGrounder(situation, sense);
  return gistsOf(said, readings).flatMap((gist, at) =>
    mayFollow(readings.length + at, situation) ? following(readings.length + at, ground(gist)) : [],
  );
}

/** Once a move has been made, the step keeps to that move's reading. */
const mayFollow = (reading: number, { trail }: Situation): boolean =>
  (trail.findLast((move) => move.reading !== undefined)?.reading ?? reading) === reading;

const following = (reading: number, found: Outcome): Outcome =>
  found.decision.type === 'target.resolved'
    ? { ...found, decision: make({ ...found.decision.move, reading }) }
    : found;

/** An answer to a question must never fall through to some other control. */
function isAsAnswered({ candidates, decision }: Outcome, { step, trail }: Situation): boolean {
  const chosen = step.among?.filter((key) => !key.startsWith(ITEM_KEY)) ?? [];
  if (chosen.length === 0 || trail.length > 0 || decision.type === 'target.missing') return true;
  return candidates.some(({ id }) => chosen.includes(id));
}

function eventOf({ decision, candidates }: Outcome): TaskEvent {
  switch (decision.type) {
    case 'target.resolved':
    case 'target.ambiguous':
    case 'target.missing':
      return { ...decision, candidates };
    default:
      return decision;
  }
}
