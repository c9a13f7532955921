import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findServer } from '../../runtime/bus/find-server.ts';
import { findHome } from '../../runtime/home.ts';
import { spawnTethered } from '../../runtime/processes/tether.ts';
import { Settings } from '../../runtime/settings.ts';
import { freePort } from './serve.ts';
import { until } from './until.ts';

const PASSWORD = 'p@ss/word';

const BY_PASSWORD = { authorization: { user: 'sayso', password: PASSWORD } };

export function natsServer(): string {
  const program = findServer({ home: findHome(), settings: Settings.parse({}) });
  if (!program) throw new Error('The tests need nats-server: run `npm run setup:system`.');
  return program;
}

/** Real nats-servers on loopback, joined in one cluster, with TLS and, by default, a password. */
export async function startCluster(size: number, admission: { tls?: object } = BY_PASSWORD) {
  const folder = mkdtempSync(path.join(tmpdir(), 'sayso-cluster-'));
  const [certificate, key] = [path.join(folder, 'cert.pem'), path.join(folder, 'key.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=sayso';
  const names = ['-addext', 'subjectAltName=IP:127.0.0.1', '-out', certificate, '-keyout', key];
  execFileSync('openssl', [...request.split(' '), ...names], { stdio: 'ignore' });

  const routes: string[] = [];
  const nodes = [];
  for (let index = 0; index < size; index++) {
    const [port, listen] = [await freePort(), `127.0.0.1:${await freePort()}`];
    const file = path.join(folder, `${index}.conf`);
    const config = {
      listen: `127.0.0.1:${port}`,
      ...admission,
      tls: { cert_file: certificate, key_file: key, ...admission.tls },
      ...(size > 1 && { cluster: { name: 'test', listen, routes } }),
    };
    writeFileSync(file, JSON.stringify(config));
    const child = spawnTethered([natsServer(), '--config', file], { stderr: 'pipe' });
    let log = '';
    child.stderr!.on('data', (part) => (log += part));
    await until('a nats-server', 30, () => log.includes('Server is ready'));
    await until('its routes', 30, () => log.split('Route connection created').length > index);
    routes.push(`nats://${listen}`);
    const exited = once(child, 'exit');
    nodes.push({ host: config.listen, kill: () => (child.kill('SIGKILL'), exited) });
  }

  const login = `sayso:${encodeURIComponent(PASSWORD)}`;
  const envFor = (hosts: string[]) => ({
    SAYSO_BUS_URL: hosts.map((host) => `tls://${login}@${host}`).join(','),
    SAYSO_BUS_CA: certificate,
  });
  const all = nodes;
  return {
    nodes,
    envFor,
    env: envFor(nodes.map(({ host }) => host)),
    async close() {
      await Promise.all(all.map(({ kill }) => kill()));
      rmSync(folder, { recursive: true });
    },
  };
}
