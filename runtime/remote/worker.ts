import { randomBytes } from 'node:crypto';
import { busOver } from '../bus/bus-over.ts';
import { joinCluster } from '../bus/join-cluster.ts';
import type { Context } from '../context.ts';
import { MODELS } from '../models/catalogue.ts';
import { ensureModels } from '../models/ensure-models.ts';
import { startMeaning } from '../models/start-meaning.ts';
import { startSpeech } from '../models/start-speech.ts';
import { speechAt, workerServices } from './services.ts';

export type WorkerKind = 'speech' | 'meaning';

type Basics = Pick<Context, 'health' | 'log'>;

/** Serves one model to every desktop on the shared bus, for as long as this process lives. */
export async function startWorker(kind: WorkerKind, basics: Basics): Promise<void> {
  const bus = busOver(await joinCluster('*', basics.health));
  if (kind === 'meaning') {
    await ensureModels([MODELS.meaning]);
    const meaning = startMeaning(basics);
    await meaning.ready();
    return bus.serve(workerServices.compare, ({ query, phrases }) =>
      meaning.compare(query, phrases),
    );
  }

  await ensureModels([MODELS.speech, MODELS.voiceActivity]);
  const speech = startSpeech(basics);
  await speech.ready();
  const name = randomBytes(8).toString('hex');
  await bus.serve(speechAt(name).hear, speech.hear);
  await bus.serve(speechAt(name).reconsider, speech.reconsider);
  await bus.serve(workerServices.claim, async () => name);
}
