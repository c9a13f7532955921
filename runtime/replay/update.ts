import { requestOf } from '../kernel/request.ts';
import { evolve, fold } from '../kernel/task.ts';
import { isConcealed, type Recording, type Turn } from './recording.ts';
import { agree, failure, firstDivergence, isAccident } from './replay.ts';
import type { Understudy } from './understudy.ts';

/**
 * The recording with today's answers in place of the old. If they lead to other input, it ends
 * before that input, because nobody saw what the screen would have done.
 */
export async function update(recording: Recording, understudy: Understudy): Promise<Recording> {
  if (isConcealed(recording)) return recording;
  const [opening, ...recorded] = recording.turns;
  const turns: Turn[] = [opening!];
  let task = fold(opening!.events);

  for (const turn of recorded) {
    const request = requestOf(task);
    let { events } = turn;
    if (request?.to === 'journal' && !isAccident(turn)) {
      if (request.body.type === 'action.intended' && !agree(events, [request.body])) break;
      events = [request.body];
    } else if (request && !isAccident(turn)) {
      events = (await understudy(request, events).catch(failure)) ?? events;
    }
    const next = { ...turn, events };
    if (await firstDivergence({ ...recording, turns: [...turns, next] }, [])) break;
    turns.push(next);
    task = events.reduce(evolve, task);
  }
  return { ...recording, turns };
}
