import type * as Onnx from 'onnxruntime-node';

/** ONNX Runtime reports to its maker unless this is set before it loads. */
export async function loadOnnx(): Promise<typeof Onnx> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  return import('onnxruntime-node');
}

export const onThreads = (threads: number): Onnx.InferenceSession.SessionOptions => ({
  intraOpNumThreads: threads,
  // An arena would keep, for good, all that the longest dictation needed.
  enableCpuMemArena: false,
  enableMemPattern: false,
  // Idle threads would spin on the core that the action needs next.
  extra: { session: { force_spinning_stop: '1' } },
});
