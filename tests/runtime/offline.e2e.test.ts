import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ensureModels } from '../../runtime/models/ensure-models.ts';
import { clipsBy } from '../../scripts/voices/clip.ts';
import { createProduct, SAYSO } from '../support/product.ts';
import { openCounter } from './counter.ts';

test.runIf(process.platform === 'linux')(
  'with its models cached, no process of the runtime addresses anything but loopback',
  { timeout: 600_000 },
  async () => {
    await ensureModels();
    const clip = await clipsBy('ljspeech')('check product news');
    const product = createProduct();
    const trace = path.join(product.home, 'trace');
    const calls = [
      '-f',
      '--seccomp-bpf',
      '-e',
      'trace=connect,bind,sendto,sendmsg,sendmmsg,execve',
      '-s',
      '0',
      '-o',
      trace,
    ];
    const traced = spawn('strace', [...calls, process.execPath, SAYSO, 'start'], {
      env: product.environment,
    });
    const ended = once(traced, 'exit');
    onTestFinished(async () => (await product.run('quit'), product.close()));
    await once(traced.stdout, 'data');

    await openCounter(product);
    expect(await product.hear(clip)).toMatchObject({ status: 'verified' });
    await product.say('subscribe me to announcements');
    await product.run('quit');
    await ended;

    const log = readFileSync(trace, 'utf8');
    expect(log).toMatch(/execve\(".*nats-server"/);
    // Port 53 would be a name being looked up through a resolver on loopback.
    expect(log).not.toContain('htons(53)');
    const addresses = log
      .matchAll(/inet_(?:addr\(|pton\(AF_INET6, )"(.*?)"/g)
      .map((found) => found[1]);
    const outside = [...addresses].filter(
      (address) => !/^(::ffff:)?127\.0\.0\.1$|^::1$/.test(address),
    );
    expect(log).toContain('inet_addr("127.0.0.1")');
    expect(outside).toEqual([]);
  },
);
