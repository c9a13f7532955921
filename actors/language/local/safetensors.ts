import { open } from 'node:fs/promises';
import { z } from 'zod';

const Described = z.object({
  dtype: z.literal('BF16'),
  data_offsets: z.tuple([z.int(), z.int()]),
});

export interface Weights {
  /** One tensor's values, a row after another. */
  read(name: string): Promise<Float32Array>;
  close(): Promise<void>;
}

/** The format is a 64-bit length, that much JSON, then the tensors' bytes. */
export async function openWeights(path: string): Promise<Weights> {
  const file = await open(path);
  async function bytesAt(position: number, length: number): Promise<Buffer<ArrayBuffer>> {
    return (await file.read(Buffer.alloc(length), 0, length, position)).buffer;
  }
  const headerLength = Number((await bytesAt(0, 8)).readBigUInt64LE());
  const header = JSON.parse((await bytesAt(8, headerLength)).toString());

  return {
    async read(name) {
      const [start, end] = Described.parse(header[name]).data_offsets;
      const halves = new Uint16Array((await bytesAt(8 + headerLength + start, end - start)).buffer);
      // A bfloat16 is the upper half of a float32.
      const bits = new Uint32Array(halves.length);
      for (let at = 0; at < halves.length; at++) bits[at] = halves[at]! << 16;
      return new Float32Array(bits.buffer);
    },
    close: () => file.close(),
  };
}
