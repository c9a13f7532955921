import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { Delivery } from '#contract';
import { Observation } from '#vocabulary';
import { Snapshot } from '../../extension/protocol.ts';
import type { Context } from '../context.ts';
import { connectExtension, type Extension, Unsent } from './browser/extension.ts';
import type { AttachedBrowser } from './route.ts';
import { refused } from './refused.ts';

const NOT_CONNECTED = 'Chrome is not connected. Run `sayso browser`.';

/** The Chrome Surface. Each Chrome's extension joins it through a socket that only the user has. */
export async function startBrowserSurface({
  home,
  log,
}: Pick<Context, 'home' | 'log'>): Promise<AttachedBrowser> {
  const joined = new Set<Extension>();
  /** Those that have announced themselves, the one last in front first. */
  let present: Extension[] = [];
  let observed: Extension | undefined;

  const server = createServer((socket) => {
    const others = (): Extension[] => present.filter((other) => other !== extension);
    const extension = connectExtension(socket, {
      onPresence({ inFront }) {
        if (inFront) present = [extension, ...others()];
        else if (!present.includes(extension)) present.push(extension);
      },
      onClose(err) {
        if (err) log.warn({ err }, 'extension dropped');
        joined.delete(extension);
        present = others();
      },
    });
    joined.add(extension);
  });
  // The journal's lock has shown that no other runtime uses this home.
  rmSync(home.socket('browser'), { force: true });
  await once(server.listen(home.socket('browser')), 'listening');

  return {
    async observe(look) {
      observed = present[0];
      if (!observed) throw new Error(NOT_CONNECTED);
      return Observation.parse(await observed.call({ method: 'observe', look }));
    },
    async photograph() {
      if (!observed) throw new Error(NOT_CONNECTED);
      const { width, height, jpeg } = Snapshot.parse(await observed.call({ method: 'photograph' }));
      return { box: [0, 0, width, height], image: Buffer.from(jpeg, 'base64') };
    },
    async act(order, stop) {
      const [extension] = present;
      if (stop.aborted) return refused('Stopped.');
      if (!extension) return refused(NOT_CONNECTED);
      if (observed && extension !== observed) return refused('Another Chrome is in front.', true);
      // If the connection has ended, so has the input.
      const halt = (): void => void Promise.allSettled([extension.call({ method: 'stop' })]);
      stop.addEventListener('abort', halt);
      try {
        return Delivery.parse(await extension.call({ method: 'act', order }));
      } catch (error) {
        const reason = (error as Error).message;
        return error instanceof Unsent ? refused(reason) : { status: 'unknown', reason };
      } finally {
        stop.removeEventListener('abort', halt);
      }
    },
    async mark(marks) {
      const own = (extension: Extension): typeof marks => (extension === observed ? marks : []);
      await Promise.all(present.map((each) => each.call({ method: 'mark', marks: own(each) })));
    },
    connected: () => present.length > 0,
    headless: () => present[0]?.presence()?.headless ?? false,
    inFront: () => present[0]?.presence()?.inFront ?? false,
    pid: () => present[0]?.pid(),
    async close() {
      for (const extension of joined) extension.close();
      await new Promise((closed) => server.close(closed));
    },
  };
}
