import { rm } from 'node:fs/promises';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { loadLocal } from '../../actors/language/local/load-local.ts';
import { isPrepared } from '../../actors/language/local/config.ts';
import { prepare } from '../../actors/language/local/prepare.ts';
import { serveParent } from '../processes/serve-parent.ts';
import type { LocalApi, Said } from './local-api.ts';

const folder = process.argv[2]!;

async function prepareOnce(): Promise<void> {
  // Homes share the cache, so another runtime may be at it too.
  const retries = { retries: 600, factor: 1, minTimeout: 1000 };
  const unlock = await lock(folder, { stale: 60_000, retries });
  try {
    if (!isPrepared(folder)) await prepare(folder);
    await rm(join(folder, 'model.safetensors'), { force: true });
  } finally {
    await unlock();
  }
}

await serveParent<LocalApi, Said>(async (notify) => {
  // Hearing and carrying out a command must win any contest for a core.
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  if (!isPrepared(folder)) await prepareOnce();
  const model = await loadLocal(folder);
  const underWay = new Map<number, AbortController>();
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn<Value>(id: number, work: (signal: AbortSignal) => Promise<Value>) {
    const controller = new AbortController();
    underWay.set(id, controller);
    const done = queue.then(() => work(controller.signal)).finally(() => underWay.delete(id));
    queue = Promise.allSettled([done]);
    return done;
  }

  return {
    chat: (id, chat) =>
      inTurn(id, async (signal) => {
        for await (const text of model.chat(chat, signal)) notify({ id, text });
      }),
    choose: (id, ballot) => inTurn(id, (signal) => model.choose(ballot, signal)),
    cancel: (id) => underWay.get(id)?.abort(),
  };
});
