import { LONGEST_ANSWER, LONGEST_MESSAGE } from '../../../extension/protocol.ts';

/** Native messaging puts each JSON message behind its length, in the machine's own byte order. */
const HEADER = 4;

/** Gives `undefined` for a message that Chrome would not take. */
export function frame(message: unknown): Buffer | undefined {
  const body = Buffer.from(JSON.stringify(message));
  if (body.length > LONGEST_MESSAGE) return undefined;
  return Buffer.concat([new Uint8Array(Uint32Array.of(body.length).buffer), body]);
}

/** Makes a function that takes bytes as they come, and gives the messages that they complete. */
export function createUnframer(): (chunk: Buffer) => unknown[] {
  let held: Buffer = Buffer.alloc(0);
  return (chunk) => {
    held = Buffer.concat([held, chunk]);
    const messages: unknown[] = [];
    while (held.length >= HEADER) {
      const [length = 0] = new Uint32Array(Uint8Array.from(held.subarray(0, HEADER)).buffer);
      if (length > LONGEST_ANSWER) throw new Error('Chrome sent a message that is too long.');
      if (held.length < HEADER + length) break;
      messages.push(JSON.parse(held.toString('utf8', HEADER, HEADER + length)));
      held = held.subarray(HEADER + length);
    }
    return messages;
  };
}
