import type { Readable, Writable } from 'node:stream';

type Fields = Record<string, unknown>;

/** Speaks the DevTools protocol over `--remote-debugging-pipe`, where a NUL ends each message. */
export function devtoolsPipe(
  toChrome: Writable,
  fromChrome: Readable,
): (method: string, params: Fields) => Promise<Fields> {
  const pending = new Map<number, PromiseWithResolvers<Fields>>();
  let held = '';

  const abandon = (): void => {
    for (const { reject } of pending.values()) reject(new Error('it closed at once'));
  };
  toChrome.on('error', abandon);
  fromChrome.on('error', abandon).on('close', abandon);
  fromChrome.setEncoding('utf8').on('data', (chunk: string) => {
    const messages = (held + chunk).split('\0');
    held = messages.pop() ?? '';
    for (const { id, result, error } of messages.map((text) => JSON.parse(text))) {
      if (error) pending.get(id)?.reject(new Error(error.message));
      else pending.get(id)?.resolve(result);
    }
  });

  return (method, params) => {
    const id = pending.size + 1;
    const reply = Promise.withResolvers<Fields>();
    pending.set(id, reply);
    toChrome.write(`${JSON.stringify({ id, method, params })}\0`);
    return reply.promise;
  };
}
