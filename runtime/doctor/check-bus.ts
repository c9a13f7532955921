import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { findServer } from '../bus/find-server.ts';
import type { Context } from '../context.ts';
import type { Finding } from '../finding.ts';

export async function checkBus(places: Pick<Context, 'home' | 'settings'>): Promise<Finding[]> {
  const check = 'bus';
  const program = findServer(places);
  if (!program) {
    const remedy = 'Install nats-server, or run `sayso start` while online to download it.';
    return [{ check, verdict: 'warning', detail: 'There is no nats-server.', remedy }];
  }
  const { stdout } = await promisify(execFile)(program, ['--version'], { timeout: 10_000 });
  return [{ check, verdict: 'ok', detail: `${stdout.trim()} at ${program}.` }];
}
