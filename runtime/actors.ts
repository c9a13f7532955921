import { type Meaning, type Phrasebook, services, type Surface } from '#contract';
import { createExecutor, type Gate } from '../actors/executor/index.ts';
import { createGrounder, createLooker } from '../actors/grounding/index.ts';
import { plan, withPhrases } from '../actors/planner/index.ts';
import { createVerifier } from '../actors/verifier/index.ts';
import type { Bus } from './bus/bus.ts';

interface Parts {
  bus: Bus;
  surface: Pick<Surface, 'observe' | 'act'>;
  meaning: Meaning;
  gate: Gate;
  /** A replay has none: what it gave is in the recording. */
  phrasebook?: Phrasebook;
}

/** Puts the actors on the bus. Only the executor is given the Surface's hands. */
export async function serveActors({
  bus,
  surface,
  meaning,
  gate,
  phrasebook,
}: Parts): Promise<void> {
  await Promise.all([
    bus.serve(services.look, createLooker(surface)),
    bus.serve(services.plan, async (request) =>
      plan(phrasebook ? await withPhrases(request, phrasebook) : request),
    ),
    bus.serve(services.ground, createGrounder(meaning)),
    bus.serve(services.act, createExecutor(surface, gate)),
    bus.serve(services.verify, createVerifier(surface)),
  ]);
}
