import type { PlanRequest } from '#contract';
import type { Mode, Step, TaskEvent } from '#vocabulary';
import { reply } from '../conversation/reply.ts';
import { tokenise, withoutEnding } from '../parsing/tokens.ts';
import { dictated, mayBeProse } from './dictation.ts';
import { pointed } from './grid.ts';
import { numbered } from './numbers.ts';

type Interpret = (request: PlanRequest) => TaskEvent[];

const DICTATION_ENDED =
  'Dictation has ended, because another page or window is in front. Nothing was done.';

/** Reads an utterance as the mode has it, if there is one, and else as `interpret` does. */
export function inMode(request: PlanRequest, interpret: Interpret): TaskEvent[] {
  const { mode } = request.memory;
  if (!mode) return replanned(interpret(request), numbered);

  // A page may be in front while the grid covers the display around it.
  const holds =
    mode.document === request.observation?.document || (mode.kind === 'grid' && mode.wide);
  const events = (holds && within(mode, request, interpret)) || lapsed(mode, request, interpret);
  const recalled = { ...events.findLast((event) => 'recalled' in event)?.recalled, mode };
  return events.map((event) => ('recalled' in event ? { ...event, recalled } : event));
}

/** Nothing if the words end the mode, as any other command ends the grid. */
function within(mode: Mode, request: PlanRequest, interpret: Interpret): TaskEvent[] | undefined {
  if (mode.kind === 'numbers')
    return replanned(interpret(request), (steps) => numbered(steps, mode));
  const said = withoutEnding(request);
  const answer = reply(tokenise(said), request);
  if (answer) return answer;
  const step = mode.kind === 'dictation' ? dictated(said) : pointed(said);
  return step && [{ type: 'plan.proposed', steps: [step], recalled: {} }];
}

function lapsed(mode: Mode, request: PlanRequest, interpret: Interpret): TaskEvent[] {
  const lapse: TaskEvent = { type: 'mode.lapsed', recalled: {} };
  return mode.kind === 'dictation' && mayBeProse(request.text)
    ? [lapse, { type: 'plan.declined', reason: DICTATION_ENDED, recalled: {} }]
    : [lapse, ...replanned(interpret(request), numbered)];
}

const replanned = (events: TaskEvent[], change: (steps: Step[]) => Step[]): TaskEvent[] =>
  events.map((event) =>
    event.type === 'plan.proposed' ? { ...event, steps: change(event.steps) } : event,
  );
