import type { Action, Observation, Target } from '#vocabulary';
import { eventOf } from '../../../actors/executor/index.ts';
import { act } from '../../../native/surface/act.ts';
import { createSight } from '../../../native/surface/sight.ts';
import type { Understudy } from '../understudy.ts';
import { stagedPlatform } from './staged-platform.ts';

const WHOLE = {
  thorough: true,
  words: [],
  wanted: () => true,
  keep: new Set<string>(),
  only: false,
};

/**
 * The real desktop adapter, above a platform made from the recording. It must find the target
 * again, pass its checks and deliver each action that it delivered then.
 */
export function stageDesktop(): Understudy {
  let screen: Observation | undefined;

  return async (request, recorded) => {
    screen = recorded.find((event) => event.type === 'surface.observed')?.observation ?? screen;
    // A refusal came of a change after the observation, which nobody recorded.
    const delivered = recorded[0]?.type === 'action.delivered';
    if (request.to !== 'act' || screen?.surface !== 'desktop' || !delivered) return undefined;

    const platform = stagedPlatform(screen);
    const sight = createSight(platform);
    const window = (await platform.windows.front())!;
    const { sightings } = await sight.read(window, WHOLE);
    const ids = new Map(sightings.map(({ widget, control }) => [widget.key, control.id]));
    const action = renumbered(request.body.action, ids);
    const order = { ...request.body, document: sight.documentOf(window), action };
    return [eventOf(await act(order, { platform, sight, stop: new AbortController().signal }))];
  };
}

/** The adapter gives out ids of its own. */
function renumbered(action: Action, ids: Map<string, string>): Action {
  const anew = (target: Target): Target => ({ ...target, id: ids.get(target.id) ?? '' });
  if (action.kind === 'drag')
    return { ...action, target: anew(action.target), onto: anew(action.onto) };
  return 'target' in action && action.target ? { ...action, target: anew(action.target) } : action;
}
