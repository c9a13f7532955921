import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Tensor } from 'onnxruntime-node';
import { cachesOf, type Config, graphIn, headSizeOf } from './config.ts';

/** The logits of the token that follows these. Calls must not overlap. */
export type Predict = (tokens: number[], signal: AbortSignal) => Promise<Float32Array>;

/** A run cannot be interrupted, so a long prompt is read this much at a time. */
const TOKENS_PER_RUN = 128;

/** Whatever a call's tokens share with the last call's, from the start, is not read again. */
export async function loadPredictor(folder: string, config: Config): Promise<Predict> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const onnx = await import('onnxruntime-node');
  const session = await onnx.InferenceSession.create(graphIn(folder), {
    intraOpNumThreads: Math.min(8, availableParallelism()),
    enableMemPattern: false,
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  });
  const integers = (values: number[], dims: number[]) => new onnx.Tensor('int32', values, dims);
  const empty = new onnx.Tensor(
    'float32',
    [],
    [1, config.num_key_value_heads, 0, headSizeOf(config)],
  );
  const names = cachesOf(config).flat();
  let caches: Record<string, Tensor> = Object.fromEntries(names.map((name) => [name, empty]));
  let read: number[] = [];

  return async (tokens, signal) => {
    // The last token is always run, since its logits are not kept.
    let from = 0;
    while (from < tokens.length - 1 && tokens[from] === read[from]) from++;
    for (;;) {
      await nextTurn();
      signal.throwIfAborted();
      const total = Math.min(tokens.length, from + TOKENS_PER_RUN);
      // Attention goes by `last`, and ignores what the caches hold beyond it.
      const outputs = await session.run({
        ...caches,
        tokens: integers(tokens.slice(from, total), [1, total - from]),
        last: integers([total - 1], [1]),
        total: integers([total], []),
      });
      caches = Object.fromEntries(names.map((name) => [name, outputs[`next.${name}`]!]));
      read = tokens.slice(0, total);
      if (total === tokens.length) return outputs.logits!.data as Float32Array;
      from = total;
    }
  };
}
