import type { TaskEvent } from '#vocabulary';
import { leavingMenus, pendingEnd } from './desktop/leave-menus.ts';
import { searchForm } from './desktop/long-form.ts';
import { ITEM_KEY } from './finding/offers.ts';
import { groundIntent } from './intents/index.ts';
import { absent, bestOf, make, type Outcome, outcome, refuse, widen } from './outcome.ts';
import { groundOnPixels, needsPixels } from './pixels/index.ts';
import { search } from './search/search.ts';
import type { Sense, Situation } from './situation.ts';

/** On a large screen, a fit as good as this needs no second look at the rest. */
const SUFFICIENT = 0.93;

/**
 * A step's next move. The words themselves come first, then the rest of a large screen, then
 * what the words mean, then a search of what is hidden, and last the screen's pixels.
 */
export function decide(situation: Situation, sense: Sense): TaskEvent {
  const { observation, reach } = situation;
  const ending = pendingEnd(situation);
  if (ending) return eventOf(leavingMenus(ending, situation));
  const isBesidePage = reach === 'desktop';
  let best = bestReading(situation);
  if (observation.partial && reach === 'named' && best.fit < SUFFICIENT)
    return eventOf(outcome(0, widen('everything')));
  const mayDig = !isBesidePage && reach !== 'pixels' && !observation.unreadable;
  const paging = best.fit === 0 && best.sought && mayDig && searchForm(best.sought, situation);
  if (paging) return eventOf(outcome(0, make(paging)));
  if (best.fit === 0 && mayDig) best = bestReading({ ...situation, sense });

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
  const { step, trail } = situation;
  const followed = trail.findLast(({ reading }) => reading !== undefined)?.reading;
  const ground = situation.reach === 'pixels' ? groundOnPixels : groundIntent;
  const outcomes: Outcome[] = [];
  for (const [reading, intent] of step.readings.entries()) {
    if (followed !== undefined && reading !== followed) continue;
    // The readings with no known verb come last, and cannot beat a verb and a whole name.
    const isVerbless =
      intent.kind === 'loose' || (intent.kind === 'set' && intent.verb === 'imply');
    if (isVerbless && outcomes.some(({ fit }) => fit >= 1)) continue;
    const found = ground(intent, situation);
    const { decision } = found;
    outcomes.push(
      decision.type === 'target.resolved'
        ? { ...found, decision: make({ ...decision.move, reading }) }
        : found,
    );
  }
  const best = bestOf(outcomes) ?? absent('That was not understood.');
  return best.fit > 0
    ? best
    : {
        ...best,
        sought: outcomes.find(({ sought }) => sought && !/^an? /i.test(sought.words))?.sought,
      };
}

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
