import { createHealth } from '../health.ts';
import { findHome } from '../home.ts';
import { openLog } from '../log.ts';
import { startWorker, type WorkerKind } from '../remote/worker.ts';
import { describe } from './control.ts';

export async function actor(kind: WorkerKind): Promise<void> {
  if (!process.env.SAYSO_BUS_URL)
    throw new Error('Set SAYSO_BUS_URL to the bus that it should serve.');
  const health = createHealth((part, condition) =>
    console.error(`${part}: ${describe(condition)}`),
  );
  await startWorker(kind, { health, log: openLog(findHome()) });
  console.log(`The ${kind} actor is serving.`);
}
