import type { ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { connect } from 'nats';
import type { Context } from '../context.ts';
import { type Launched, supervise } from '../processes/supervise.ts';
import { spawnTethered } from '../processes/tether.ts';
import { natsTransport } from './nats-transport.ts';
import { LARGEST_MESSAGE, type Transport } from './transport.ts';

/** A server that misses two of these in a row hangs, and is replaced. */
const PING_MS = 1000;

/** Runs nats-server on a random loopback port. Each launch has its own port and secret. */
export async function ownServer(
  program: string,
  context: Pick<Context, 'home' | 'health' | 'log'>,
): Promise<Transport> {
  const transport = natsTransport('local');
  const config = path.join(path.dirname(context.home.socket('api')), 'nats.conf');
  const first = Promise.withResolvers<void>();

  async function attach(child: ChildProcess, token: string): Promise<void> {
    const servers = await addressOf(child);
    rmSync(config, { force: true });
    const connection = await connect({
      servers,
      token,
      reconnect: false,
      timeout: 5000,
      pingInterval: PING_MS,
    });
    void connection.closed().then(() => child.kill('SIGKILL'));
    await transport.attach(connection);
  }

  function launch(): Launched {
    const token = randomBytes(32).toString('hex');
    const settings = { host: '127.0.0.1', port: -1, max_payload: LARGEST_MESSAGE };
    writeFileSync(config, JSON.stringify({ ...settings, authorization: { token } }), {
      mode: 0o600,
    });
    // With one client, a second thread only adds a wake-up to each message.
    const env = { ...process.env, GOMAXPROCS: '1' };
    const child = spawnTethered([program, '--config', config], { env, stderr: 'pipe' });
    const ready = attach(child, token);
    ready.then(first.resolve, first.reject);
    return { child, ready };
  }

  const server = supervise(context, 'bus', launch);
  const close = async (): Promise<void> =>
    void (await Promise.all([server.close(), transport.close()]));
  await first.promise.catch(async (cause: Error) => {
    await close();
    throw new Error(`${program} did not start (${cause.message}).`, { cause });
  });
  return { ...transport, close };
}

/** The server picks the port, and logs it. */
function addressOf(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let last = 'it printed nothing';
    createInterface(child.stderr!)
      .on('line', (line) => {
        const address = /Listening for client connections on (\S+)/.exec((last = line))?.[1];
        if (address) resolve(address);
      })
      .on('close', () => reject(new Error(last)));
  });
}
