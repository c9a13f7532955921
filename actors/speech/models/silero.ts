import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { loadOnnx, onThreads } from './onnx.ts';

/** Silero judges 32 ms at a time. */
export const FRAME = 512;
/** It also reads this many samples from before each frame. */
const CONTEXT = 64;
const STATE = [1, 1, 128];
const MODEL_IN_WHEEL = 'silero_vad/data/silero_vad_16k_sequence.onnx';

/** How likely each frame is to hold speech. Calls continue one recording. */
export type DetectVoice = (frames: Float32Array[]) => Promise<Float32Array>;

/** Loads Silero VAD from its makers' package. The result starts a detector for one recording. */
export async function loadSilero(folder: string): Promise<() => DetectVoice> {
  const { InferenceSession, Tensor } = await loadOnnx();
  const wheel = await readFile(join(folder, 'silero_vad.whl'));
  const files = unzipSync(wheel, { filter: ({ name }) => name === MODEL_IN_WHEEL });
  const session = await InferenceSession.create(files[MODEL_IN_WHEEL]!, onThreads(1));

  return () => {
    const blank = new Tensor(new Float32Array(128), STATE);
    let state: Record<'h' | 'c', InstanceType<typeof Tensor>> = { h: blank, c: blank };
    let before: Float32Array = new Float32Array(CONTEXT);

    return async (frames) => {
      if (frames.length === 0) return new Float32Array();
      const rows = new Float32Array(frames.length * (CONTEXT + FRAME));
      for (const [index, frame] of frames.entries()) {
        rows.set(before, index * (CONTEXT + FRAME));
        rows.set(frame, index * (CONTEXT + FRAME) + CONTEXT);
        before = frame.subarray(-CONTEXT);
      }
      const input = new Tensor(rows, [frames.length, CONTEXT + FRAME]);
      const { speech_probs: chances, hn, cn } = await session.run({ input, ...state });
      state = { h: hn!, c: cn! };
      return chances!.data as Float32Array;
    };
  };
}
