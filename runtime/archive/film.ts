import { targetOf } from '#contract';
import type { Candidate, Entry, Observation, TaskEvent } from '#vocabulary';
import { isConcealed, recordingOf } from '../replay/recording.ts';
import { firstDivergence } from '../replay/replay.ts';
import { detailOf } from '../replay/story.ts';
import type { Understudy } from '../replay/understudy.ts';

/** What one side, the recording or today's code, made of a turn. */
export interface Decision {
  lines: { type: TaskEvent['type']; detail: string }[];
  candidates: Candidate[];
  /** The control that was acted on. */
  target?: string;
}

/** One task for the replay viewer: a frame for each turn, and where today's code differs. */
export async function filmOf(entries: Entry[], understudy: Understudy) {
  const recording = recordingOf(entries);
  let screens = 0;
  let decided: Omit<Decision, 'lines'> = { candidates: [] };
  const frames = recording.turns.map(({ ms, events }) => {
    screens += screensIn(events).length;
    const decision = decisionIn(events);
    // What grounding chose stays in view while it is acted on and checked.
    if (events.some((event) => 'candidates' in event)) decided = decision;
    return { ms, screen: screens - 1, ...decided, lines: decision.lines };
  });

  const beat = await firstDivergence(recording, [understudy]);
  const divergence = beat?.divergence && {
    frame: recording.turns.indexOf(beat.turn),
    who: beat.divergence.who,
    today: decisionIn(beat.divergence.today),
  };
  return { frames, divergence, concealed: isConcealed(recording) };
}

/** A film's screens are sent one at a time: a long task has hundreds, and each may be large. */
export const screensIn = (events: TaskEvent[]): Observation[] =>
  events.flatMap((event) => (event.type === 'surface.observed' ? event.observation : []));

function decisionIn(events: TaskEvent[]): Decision {
  const move = events.find((event) => event.type === 'target.resolved')?.move;
  return {
    lines: events.map((event) => ({ type: event.type, detail: detailOf(event) })),
    candidates: events.flatMap((event) => ('candidates' in event ? event.candidates : [])),
    target: move && targetOf(move.action)?.id,
  };
}
