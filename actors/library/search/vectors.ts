const DIMENSIONS = 384;
/** A sketch keeps one bit of each dimension. */
export const SKETCH_BYTES = DIMENSIONS / 8;

/** Hardly any component of a unit vector of this length passes a third. */
const SCALE = 127 * 3;

/** Vectors in a row, a byte for each component. */
export function pack(vectors: Float32Array[]): Int8Array {
  const packed = new Int8Array(vectors.length * DIMENSIONS);
  for (const [row, vector] of vectors.entries()) {
    const bytes = vector.map((value) => Math.max(-127, Math.min(127, Math.round(value * SCALE))));
    packed.set(bytes, row * DIMENSIONS);
  }
  return packed;
}

/** The cosine of the query with each packed vector. */
export function similarities(query: Float32Array, packed: Int8Array): number[] {
  return Array.from({ length: packed.length / DIMENSIONS }, (_, row) => {
    let sum = 0;
    for (let at = 0; at < DIMENSIONS; at++) sum += query[at]! * packed[row * DIMENSIONS + at]!;
    return sum / SCALE;
  });
}

/** The signs of the sum of packed vectors: enough to shortlist their passage. */
export function sketchOf(packed: Int8Array): Uint8Array {
  const sum = new Int32Array(DIMENSIONS);
  for (let at = 0; at < packed.length; at++) sum[at % DIMENSIONS]! += packed[at]!;
  const sketch = new Uint8Array(SKETCH_BYTES);
  for (let at = 0; at < DIMENSIONS; at++) if (sum[at]! > 0) sketch[at >> 3]! |= 1 << (at & 7);
  return sketch;
}

/** What each value of each byte of a sketch adds to its likeness to the query. */
export function tableFor(query: Float32Array): Float32Array {
  const table = new Float32Array(SKETCH_BYTES * 256);
  for (let entry = 0; entry < table.length; entry++) {
    const bits = entry & 255;
    if (bits === 0) continue;
    const highest = 31 - Math.clz32(bits);
    table[entry] = table[entry - (1 << highest)]! + query[(entry >> 8) * 8 + highest]!;
  }
  return table;
}
