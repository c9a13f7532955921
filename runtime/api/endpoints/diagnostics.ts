import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Finding } from '../../finding.ts';
import { call, feed, NO_INPUT } from '../web/endpoint.ts';
import type { Parts } from './parts.ts';
import { polled } from './polled.ts';
import { runSayso } from './run-sayso.ts';

export const diagnosticsEndpoints = ({ home }: Parts) => ({
  memory: feed(NO_INPUT, () => polled(2000, memoryByPart)),
  doctor: call(NO_INPUT, async (): Promise<Finding[]> =>
    JSON.parse(await runSayso(home, 'doctor', '--json')),
  ),
});

/** Resident bytes of the runtime and of each process that it started, by the name of its part. */
async function memoryByPart(): Promise<Record<string, number>> {
  const list = ['-Aww', '-o', 'ppid=,rss=,args='];
  const { stdout } = await promisify(execFile)('ps', list, { maxBuffer: 2 ** 24 });
  const children = stdout.split('\n').flatMap((line) => {
    const [, parent, kilobytes, command = ''] = /^ *(\d+) +(\d+) (.*)/.exec(line) ?? [];
    const part = /nats-server/.test(command) ? 'bus' : /\/dist\/([\w-]+)\.js/.exec(command)?.[1];
    const isPart = Number(parent) === process.pid && part && part !== 'sayso';
    return isPart ? [[part, Number(kilobytes) * 1024]] : [];
  });
  return { runtime: process.memoryUsage.rss(), ...Object.fromEntries(children) };
}
