import { services } from '#contract';
import type { Box, Control, Observation } from '#vocabulary';
import type { Bus } from './bus/bus.ts';

/** Enough runs for V8 to compile the common path, and to optimise its inner loops. */
const ROUNDS = 30;

const record = (name: string, at: number): Control[] => {
  const box: Box = [0, at * 20, 100, 20];
  return [
    { id: name, parent: 'page', role: 'row', name, box },
    { id: `${name} text`, parent: name, role: 'text', name, box },
    { id: `${name} button`, parent: name, role: 'button', name: `Save ${name}`, box },
  ];
};

const observation: Observation = {
  surface: 'browser',
  document: '',
  title: '',
  controls: [
    { id: 'page', role: 'page', name: '', box: [0, 0, 100, 100] },
    ...['draft', 'letter', 'photo', 'order 12', 'order 13'].flatMap(record),
  ],
};

/**
 * Plans and grounds one command on a made-up screen while the models load, and drops the result.
 * The first run compiles grammars and schemas for 100 ms, which no real command should wait for.
 */
export async function warmUp(bus: Bus): Promise<void> {
  for (let round = 0; round < ROUNDS; round++) await rehearse(bus);
}

async function rehearse(bus: Bus): Promise<void> {
  const signal = AbortSignal.timeout(10_000);
  const request = { text: 'click Save letter', spoken: false, observation, memory: {} };
  const plan = (await bus.ask(services.plan, request, signal)).at(-1);
  for (const step of plan?.type === 'plan.proposed' ? plan.steps : []) {
    const situation = { observation, trail: [], spoken: false, today: '2000-01-01' };
    await bus.ask(services.ground, { ...situation, step, reach: 'named' }, signal);
  }
}
