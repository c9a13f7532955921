import { services } from '#contract';
import type { Observation } from '#vocabulary';
import type { Bus } from './bus/bus.ts';

const observation: Observation = {
  surface: 'browser',
  document: '',
  title: '',
  controls: [
    { id: 'page', role: 'page', name: '', box: [0, 0, 100, 100] },
    { id: 'button', parent: 'page', role: 'button', name: 'Save', box: [0, 0, 50, 20] },
  ],
};

/**
 * Plans and grounds one command on a made-up screen while the models load, and drops the result.
 * The first run compiles grammars and schemas for 100 ms, which no real command should wait for.
 */
export async function warmUp(bus: Bus): Promise<void> {
  const signal = AbortSignal.timeout(10_000);
  const request = { text: 'click Save', spoken: false, observation, memory: {} };
  const plan = (await bus.ask(services.plan, request, signal)).at(-1);
  for (const step of plan?.type === 'plan.proposed' ? plan.steps : []) {
    const situation = { observation, trail: [], spoken: false, today: '2000-01-01' };
    await bus.ask(services.ground, { ...situation, step, reach: 'named' }, signal);
  }
}
