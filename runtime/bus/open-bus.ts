import { randomBytes } from 'node:crypto';
import type { BusKind } from '../api/api.ts';
import type { Context } from '../context.ts';
import { WORKER_PREFIX } from '../remote/services.ts';
import { busOver } from './bus-over.ts';
import type { Bus } from './bus.ts';
import { downloadServer, findServer } from './find-server.ts';
import { inProcessTransport } from './in-process.ts';
import { joinCluster } from './join-cluster.ts';
import { ownServer } from './own-server.ts';
import { sealed } from './sealed.ts';

/** The cluster that the user named, a nats-server of our own or, if none can be had, no server. */
export async function openBus(context: Omit<Context, 'bus'>): Promise<Bus & { kind: BusKind }> {
  if (process.env.SAYSO_BUS_URL) {
    const cluster = await joinCluster(randomBytes(8).toString('hex'), context.health);
    return { ...busOver(sealed(cluster, WORKER_PREFIX)), kind: 'nats', shared: true };
  }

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
