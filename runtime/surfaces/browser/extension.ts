import type { Socket } from 'node:net';
import { type Call, FromExtension, type Presence } from '../../../extension/protocol.ts';
import { createUnframer, frame } from './framing.ts';

/** Longer than the deadlines inside the extension, whose messages say more. */
const HUNG_AFTER_MS = 15_000;

/** The call never left this process. */
export class Unsent extends Error {}

/** The runtime's end of the line to one Chrome. */
export interface Extension {
  call(call: Call): Promise<unknown>;
  presence(): Presence | undefined;
  pid(): number | undefined;
  close(): void;
}

interface Listeners {
  onPresence(presence: Presence): void;
  onClose(error: Error | undefined): void;
}

export function connectExtension(socket: Socket, listeners: Listeners): Extension {
  const pending = new Map<number, PromiseWithResolvers<unknown>>();
  const unframe = createUnframer();
  let serial = 0;
  let presence: Presence | undefined;
  let pid: number | undefined;
  let failure: Error | undefined;

  function receive(message: FromExtension): void {
    if (message.type === 'presence') listeners.onPresence((presence = message.presence));
    else if (message.type === 'process') pid = message.pid;
    else if (message.type === 'answer') pending.get(message.id)?.resolve(message.answer);
    else pending.get(message.id)?.reject(new Error(message.reason));
  }

  socket.on('data', (chunk: Buffer) => {
    try {
      for (const message of unframe(chunk)) receive(FromExtension.parse(message));
    } catch (error) {
      socket.destroy(error as Error);
    }
  });
  socket.on('error', (error) => (failure = error));
  socket.on('close', () => {
    listeners.onClose(failure);
    for (const { reject } of pending.values()) reject(new Error('Chrome was disconnected.'));
  });

  return {
    async call(call) {
      const id = ++serial;
      const bytes = frame({ id, call });
      if (!bytes) throw new Unsent('That is too much text to send to Chrome at once.');
      if (!socket.writable) throw new Unsent('Chrome was disconnected.');
      const reply = Promise.withResolvers<unknown>();
      const hung = (): void => reply.reject(new Error('Chrome is not responding.'));
      const timer = setTimeout(hung, HUNG_AFTER_MS);
      pending.set(id, reply);
      socket.write(bytes);
      return reply.promise.finally(() => {
        clearTimeout(timer);
        pending.delete(id);
      });
    },
    presence: () => presence,
    pid: () => pid,
    close: () => void socket.destroy(),
  };
}
