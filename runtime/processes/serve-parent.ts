import type { Call, FromChild, Methods } from './protocol.ts';

const send = (message: FromChild): void => void process.send?.(message);

/**
 * The body of a child's `*.main.ts`. `start` loads what it needs and returns the methods that the
 * parent may call; what it throws is shown in `sayso status`. `notify` tells the parent unasked.
 */
export async function serveParent<Api extends Methods<Api>, Notice = never>(
  start: (notify: (notice: Notice) => void) => Api | Promise<Api>,
): Promise<void> {
  let api: Api;
  try {
    api = await start((notice) => send({ kind: 'notice', notice }));
  } catch (error) {
    return send({ kind: 'broken', problem: (error as Error).message });
  }
  process.on('message', async ({ id, method, args }: Call) => {
    try {
      send({ kind: 'returned', id, value: await api[method as keyof Api](...(args as never[])) });
    } catch (error) {
      send({ kind: 'threw', id, problem: (error as Error).message });
    }
  });
  send({ kind: 'ready' });
}
