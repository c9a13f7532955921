import { zstdCompressSync, zstdDecompressSync } from 'node:zlib';
import { TaskEvent } from '#vocabulary';
import { seal, unseal } from './cipher.ts';

/** The first byte of a stored event says how the JSON after it is packed. */
const PLAIN = 0;
const COMPRESSED = 1;
const AGAINST_FIRST_OBSERVATION = 2;

/** Below this, compressing costs more time than it saves room. */
const SMALLEST_COMPRESSED = 1024;

/** Packs and encrypts one task's events. Observations must pass through it in their order. */
export interface Codec {
  encode(sequence: number, event: TaskEvent): Buffer;
  decode(sequence: number, body: Buffer): TaskEvent;
}

/** Later observations are compressed with the first as dictionary: what repeats is stored once. */
export function createCodec(key: Buffer): Codec {
  let dictionary: Buffer | undefined;

  function pack(json: Buffer, isObservation: boolean): [number, Buffer] {
    if (json.length < SMALLEST_COMPRESSED) return [PLAIN, json];
    if (!isObservation || !dictionary) return [COMPRESSED, zstdCompressSync(json)];
    return [AGAINST_FIRST_OBSERVATION, zstdCompressSync(json, { dictionary })];
  }

  function unpack(packing: number | undefined, packed: Buffer): Buffer {
    if (packing === PLAIN) return packed;
    return zstdDecompressSync(packed, packing === COMPRESSED ? {} : { dictionary });
  }

  return {
    encode(sequence, event) {
      const json = Buffer.from(JSON.stringify(event));
      const isObservation = event.type === 'surface.observed';
      const [packing, packed] = pack(json, isObservation);
      if (isObservation) dictionary ??= json;
      return seal(key, String(sequence), Buffer.concat([Buffer.of(packing), packed]));
    },
    decode(sequence, body) {
      const plain = unseal(key, String(sequence), body);
      const json = unpack(plain[0], plain.subarray(1));
      const event = TaskEvent.parse(JSON.parse(json.toString()));
      if (event.type === 'surface.observed') dictionary ??= json;
      return event;
    },
  };
}
