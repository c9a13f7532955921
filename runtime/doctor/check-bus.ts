import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import pino from 'pino';
import { findServer } from '../bus/find-server.ts';
import { joinCluster } from '../bus/join-cluster.ts';
import { ownServer } from '../bus/own-server.ts';
import type { Transport } from '../bus/transport.ts';
import type { Examination, Finding } from '../finding.ts';
import { createHealth } from '../health.ts';
import { findHome } from '../home.ts';

const TIMEOUT_MS = 10_000;

export async function checkBus(options: Examination): Promise<Finding[]> {
  if (process.env.SAYSO_BUS_URL)
    return [await roundTrip(await joinCluster('doctor', createHealth()))];

  const check = 'bus';
  const program = findServer(options);
  if (!program) {
    const remedy = 'Install nats-server, or run `sayso start` while online to download it.';
    return [{ check, verdict: 'warning', detail: 'There is no nats-server.', remedy }];
  }
  const { stdout } = await promisify(execFile)(program, ['--version'], { timeout: TIMEOUT_MS });
  const found: Finding = { check, verdict: 'ok', detail: `${stdout.trim()} at ${program}.` };
  return options.smoke ? [found, await tryServer(program)] : [found];
}

/** In a home of its own, so that a running Sayso is not disturbed. */
async function tryServer(program: string): Promise<Finding> {
  const home = findHome(mkdtempSync(path.join(tmpdir(), 'sayso-doctor-')));
  try {
    const context = { home, health: createHealth(), log: pino({ enabled: false }) };
    return await roundTrip(await ownServer(program, context));
  } finally {
    rmSync(home.root, { recursive: true });
  }
}

async function roundTrip(transport: Transport): Promise<Finding> {
  try {
    await transport.respond('doctor.echo', async (body) => body);
    const start = performance.now();
    await transport.request('doctor.echo', Buffer.from('?'), AbortSignal.timeout(TIMEOUT_MS));
    const detail = `A request was answered in ${(performance.now() - start).toFixed(1)} ms.`;
    return { check: 'bus round trip', verdict: 'ok', detail };
  } finally {
    await transport.close();
  }
}
