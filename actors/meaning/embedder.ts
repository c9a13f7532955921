import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import type { Embed } from '#contract';

interface Options {
  /** Names and commands are short; the rest of a long text would only cost time. */
  mostTokens?: number;
  threads?: number;
}

/** Bounds the memory of one run. */
const TOKENS_PER_RUN = 1024;

/** Loads a sentence-transformers encoder that pools by the mean, as MiniLM does. */
export async function loadEmbedder(folder: string, options: Options = {}): Promise<Embed> {
  const { mostTokens = 64, threads = Math.min(4, availableParallelism()) } = options;
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const { InferenceSession, Tensor } = await import('onnxruntime-node');
  const definition = await readFile(join(folder, 'tokenizer.json'), 'utf8');
  const tokenizer = new Tokenizer(JSON.parse(definition), {});
  const session = await InferenceSession.create(join(folder, 'model.onnx'), {
    intraOpNumThreads: threads,
    extra: { session: { force_spinning_stop: '1' } },
  });

  function tokenize(text: string): number[] {
    const ids: number[] = tokenizer.encode(text).ids;
    // The last token is the separator, which the model expects.
    return ids.toSpliced(mostTokens - 1, ids.length - mostTokens);
  }

  async function embedAlike(rows: number[][], length: number): Promise<Float32Array[]> {
    const tensor = (values: number[]) =>
      new Tensor('int64', BigInt64Array.from(values, BigInt), [rows.length, length]);
    const ids = rows.flat();
    const { last_hidden_state: states } = await session.run({
      input_ids: tensor(ids),
      attention_mask: tensor(ids.map(() => 1)),
      token_type_ids: tensor(ids.map(() => 0)),
    });
    const data = states!.data as Float32Array;
    const size = data.length / rows.length;
    return rows.map((_, row) => unitMean(data.subarray(row * size, (row + 1) * size), length));
  }

  return async (texts) => {
    const vectors: Float32Array[] = [];
    const rows = texts.map((text, index) => ({ index, ids: tokenize(text) }));
    // Texts of one length run together, so no time goes on padding.
    for (const [length, alike] of Map.groupBy(rows, (row) => row.ids.length)) {
      while (alike.length > 0) {
        const batch = alike.splice(0, Math.floor(TOKENS_PER_RUN / length));
        const embedded = await embedAlike(
          batch.map((row) => row.ids),
          length,
        );
        batch.forEach((row, position) => (vectors[row.index] = embedded[position]!));
      }
    }
    return vectors;
  };
}

function unitMean(states: Float32Array, tokens: number): Float32Array {
  const sum = new Float32Array(states.length / tokens);
  for (let at = 0; at < states.length; at++) sum[at % sum.length]! += states[at]!;
  const norm = Math.hypot(...sum);
  return sum.map((value) => value / norm);
}
