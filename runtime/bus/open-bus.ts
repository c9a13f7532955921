import type { BusKind } from '../api/api.ts';
import type { Context } from '../context.ts';
import { busOver } from './bus-over.ts';
import type { Bus } from './bus.ts';
import { downloadServer, findServer } from './find-server.ts';
import { inProcessTransport } from './in-process.ts';
import { ownServer } from './own-server.ts';

/** A nats-server of our own, or, only if none can be had, the in-process transport. */
export async function openBus(context: Omit<Context, 'bus'>): Promise<Bus & { kind: BusKind }> {
  let program: string;
  try {
    program = findServer(context) ?? (await downloadServer(context));
  } catch (error) {
    const note = `There is no nats-server, so actors run in-process: ${(error as Error).message}`;
    context.health.report('bus', { state: 'ok', note });
    return { ...busOver(inProcessTransport()), kind: 'in-process' };
  }
  return { ...busOver(await ownServer(program, context)), kind: 'nats' };
}
