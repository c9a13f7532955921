import { connect } from 'nats';
import type { Health } from '../health.ts';
import { addressIn } from './address.ts';
import { natsTransport } from './nats-transport.ts';
import type { Transport } from './transport.ts';

/** Joins the servers in SAYSO_BUS_URL, and moves to another of them when one is lost. */
export async function joinCluster(desk: string, health: Health): Promise<Transport> {
  const address = addressIn(process.env);
  // Apps that Sayso opens inherit its environment.
  delete process.env.SAYSO_BUS_URL;
  const where = String(address.servers);
  const connection = await connect({
    ...address,
    name: 'sayso',
    timeout: 5000,
    pingInterval: 2000,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 250,
    ignoreAuthErrorAbort: true,
  }).catch((cause?: Error) => {
    // A server that dislikes a client's certificate may hang up before its reason arrives.
    const hungUp = /ECONNRESET|EPIPE/.test(cause?.message ?? 'EPIPE');
    const reason = hungUp ? 'it hung up, and may want another client certificate' : cause?.message;
    throw new Error(`The bus at ${where} cannot be joined (${reason}).`, { cause });
  });

  const transport = natsTransport(desk, (up) =>
    health.report(
      'bus',
      up
        ? { state: 'ok', note: `Joined ${connection.getServer()}.` }
        : { state: 'restarting', problem: `The bus at ${where} is out of reach.` },
    ),
  );
  await transport.attach(connection);
  return transport;
}
