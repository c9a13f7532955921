import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import pino from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addressIn } from '../../runtime/bus/address.ts';
import { findServer, RELEASE, VERSION } from '../../runtime/bus/find-server.ts';
import { openBus } from '../../runtime/bus/open-bus.ts';
import { createHealth } from '../../runtime/health.ts';
import { Settings } from '../../runtime/settings.ts';
import { natsServer } from '../support/cluster.ts';
import { scratchHome } from '../support/scratch.ts';
import { serve } from '../support/serve.ts';

/** A machine with no nats-server, and a local site that is laid out as the official releases are. */
async function bareMachine(publish = (hash) => hash) {
  const site = scratchHome().root;
  const name = `${RELEASE}.tar.gz`;
  const archive = path.join(site, VERSION, name);
  for (const folder of [VERSION, RELEASE]) mkdirSync(path.join(site, folder));
  const program = path.join(site, RELEASE, 'nats-server');
  writeFileSync(program, `#!/bin/sh\nexec ${natsServer()} "$@"\n`, { mode: 0o755 });
  execFileSync('tar', ['-czf', archive, '-C', site, RELEASE]);
  const hash = createHash('sha256').update(readFileSync(archive)).digest('hex');
  writeFileSync(
    path.join(site, VERSION, 'SHA256SUMS'),
    `00  other.zip\n${publish(hash)}  ${name}\n`,
  );

  for (const tool of ['tar', 'gzip']) {
    copyFileSync(execFileSync('which', [tool], { encoding: 'utf8' }).trim(), path.join(site, tool));
  }
  vi.stubEnv('PATH', site);
  const { origin, server } = await serve(site);
  const home = scratchHome();
  const context = {
    home: { ...home, models: path.join(home.root, 'cache') },
    settings: Settings.parse({ bus: { folders: [], releases: origin } }),
    health: createHealth(),
    log: pino({ enabled: false }),
  };
  const bus = await openBus(context);
  onTestFinished(() => (vi.unstubAllEnvs(), server.close(), bus.close()));
  return { bus, context };
}

test('a missing server is downloaded, checked, run and found the next time', async () => {
  const { bus, context } = await bareMachine();
  expect(bus.kind).toBe('nats');
  expect(findServer(context)).toContain(context.home.models);
});

test('a download that fails its hash is never run, and status says what runs instead', async () => {
  const { bus, context } = await bareMachine(() => 'f'.repeat(64));
  expect(bus.kind).toBe('in-process');
  expect(findServer(context)).toBeUndefined();
  expect(context.health.conditions().bus.note).toContain('failed its checksum');
});

test.for([
  ['nats://127.0.0.1:4222', { servers: ['127.0.0.1:4222'], ignoreClusterUpdates: true }],
  [
    'nats://secret@localhost',
    { servers: ['localhost'], token: 'secret', ignoreClusterUpdates: true },
  ],
  ['nats://a.example', { servers: ['a.example'], tls: {} }],
  ['nats://127.0.0.1.example', { servers: ['127.0.0.1.example'], tls: {} }],
  [
    'tls://me:p%40ss@a.example:1, tls://b.example:2',
    { servers: ['a.example:1', 'b.example:2'], user: 'me', pass: 'p@ss', tls: {} },
  ],
])('SAYSO_BUS_URL=%s', ([url, options]) => {
  expect(addressIn({ SAYSO_BUS_URL: url })).toEqual(options);
});

test('a mistake in SAYSO_BUS_URL is reported without its secret', () => {
  expect(() => addressIn({ SAYSO_BUS_URL: 'http://me:hunter2@a.example' })).toThrow(
    /^SAYSO_BUS_URL must look like(?!.*hunter2)/,
  );
});
