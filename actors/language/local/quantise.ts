/** This many neighbours in a row share a scale. It divides every row of the models in the lock. */
export const BLOCK = 64;
/** The zero point that MatMulNBits assumes for 8 bits. */
export const ZERO = 128;

export function quantise(values: Float32Array): { levels: Uint8Array; scales: Float32Array } {
  const levels = new Uint8ClampedArray(values.length);
  const scales = new Float32Array(values.length / BLOCK);
  for (let start = 0; start < values.length; start += BLOCK) {
    const end = start + BLOCK;
    let largest = 0;
    for (let at = start; at < end; at++) largest = Math.max(largest, Math.abs(values[at]!));
    const scale = largest / (ZERO - 1) || 1;
    scales[start / BLOCK] = scale;
    // Storing in a clamped array rounds to the nearest.
    for (let at = start; at < end; at++) levels[at] = values[at]! / scale + ZERO;
  }
  return { levels: new Uint8Array(levels.buffer), scales };
}
