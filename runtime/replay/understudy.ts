import { type Ballot, type Meaning, services, type Surface, type Vote } from '#contract';
import type { EventOf, TaskEvent } from '#vocabulary';
import { chooseStep } from '../../actors/assistant/goals/choose-step.ts';
import { createGate } from '../../actors/executor/index.ts';
import { sceneOf } from '../../actors/grounding/index.ts';
import { judge } from '../../actors/verifier/index.ts';
import { serveActors } from '../actors.ts';
import { busOver } from '../bus/bus-over.ts';
import { inProcessTransport } from '../bus/in-process.ts';
import type { Request } from '../kernel/request.ts';

/** Today's answer to a request of the past. Undefined where only the screen could give one. */
export type Understudy = (
  request: Request,
  recorded: TaskEvent[],
) => Promise<TaskEvent[] | undefined>;

const refuse = (): Promise<never> => Promise.reject(new Error('A replay has no screen.'));
const NO_SURFACE: Surface = { observe: refuse, act: refuse, mark: refuse };

/**
 * Today's planner, grounding and verifier, with no Surface behind them. The meaning model's scores
 * come from the recording; `model` is asked only for those that it lacks.
 */
export async function createUnderstudy(model?: Meaning): Promise<Understudy> {
  const bus = busOver(inProcessTransport());
  const { signal } = new AbortController();
  let compared: TaskEvent[] = [];
  const meaning: Meaning = {
    async compare(query, phrases) {
      const scores = phrases.map((phrase) => recordedScore(compared, query, phrase));
      if (scores.every((score) => score !== undefined)) return scores;
      if (model) return model.compare(query, phrases);
      throw new Error(`The recording has no meaning scores for “${query}”.`);
    },
  };
  await serveActors({ bus, surface: NO_SURFACE, meaning, gate: createGate() });

  return async (request, recorded) => {
    compared = recorded;
    switch (request.to) {
      case 'plan': {
        const used = recorded
          .filter((event) => 'recalled' in event)
          .map(({ recalled }) => recalled);
        const memory = Object.assign({}, ...used);
        return bus.ask(services.plan, { ...request.body, memory }, signal);
      }
      case 'ground':
        return bus.ask(services.ground, request.body, signal);
      case 'choose': {
        const votes = recorded.filter((event) => event.type === 'model.voted');
        const choose = async (ballot: Ballot) => sameVote(votes.shift(), ballot);
        // With no vote, there may have been no model to ask.
        return votes.length > 0
          ? chooseStep(request.body, { meaning, choose, sceneOf })
          : undefined;
      }
      case 'verify': {
        const seen = recorded.find((event) => event.type === 'surface.observed');
        return seen && [seen, judge(request.body.expect, request.body.before, seen.observation)];
      }
      default:
        return undefined;
    }
  };
}

/** What the model said then, wherever those options stand today. */
function sameVote(vote: EventOf<'model.voted'> | undefined, { options }: Ballot): Vote {
  const index = options.findIndex((option) => option === vote?.options[vote.index]);
  if (!vote || index < 0) throw new Error('What the model chose is no longer offered.');
  const { chances } = vote;
  return {
    index,
    chances: chances && options.map((each) => chances[vote.options.indexOf(each)] ?? 0),
  };
}

function recordedScore(events: TaskEvent[], query: string, phrase: string): number | undefined {
  return events
    .filter((event) => event.type === 'meaning.compared')
    .filter((event) => event.query === query)
    .map(({ phrases, scores }) => scores[phrases.indexOf(phrase)])
    .find((score) => score !== undefined);
}
