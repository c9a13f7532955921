import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { loadOnnx, onThreads } from './onnx.ts';
import { quickenDecoder } from './quicken-decoder.ts';
import type { Recogniser, Sound } from './recogniser.ts';

const START = 1;
const END = 2;

type Cache = Record<string, Tensor>;

/** Loads Moonshine, whose cost grows with the clip: it pads nothing to 30 seconds. */
export async function loadMoonshine(folder: string): Promise<Recogniser> {
  const { InferenceSession, Tensor } = await loadOnnx();
  const read = (name: string) => readFile(join(folder, name));
  const tokenizer = new Tokenizer(JSON.parse(String(await read('tokenizer.json'))), {});
  const upTo = (threads: number) => onThreads(Math.min(threads, availableParallelism()));
  const encoder = await InferenceSession.create(join(folder, 'encoder.onnx'), upTo(4));
  // A token is many small operations, with little to share out.
  const decoder = await InferenceSession.create(
    quickenDecoder(await read('decoder.onnx')),
    upTo(2),
  );
  const emptyCache: Cache = Object.fromEntries(
    cacheShapes(decoder).map(([name, shape]) => [name, new Tensor(new Float32Array(), shape)]),
  );

  /** Keeps each attention head's first `length` positions. */
  function shorten(tensor: Tensor, length: number): Tensor {
    const [, heads, held, width] = tensor.dims as [number, number, number, number];
    if (held === length) return tensor;
    const kept = new Float32Array(heads * length * width);
    for (let head = 0; head < heads; head++) {
      const from = head * held * width;
      const part = (tensor.data as Float32Array).subarray(from, from + length * width);
      kept.set(part, head * length * width);
    }
    return new Tensor(kept, [1, heads, length, width]);
  }

  async function encode(samples: Float32Array): Promise<Sound> {
    const input = new Tensor(samples, [1, samples.length]);
    const { last_hidden_state: states } = await encoder.run({ input_values: input });
    let cache = emptyCache;

    async function run(tokens: number[], past: Cache): Promise<Float32Array[]> {
      const continuing = past !== emptyCache;
      const output = await decoder.run({
        ...past,
        input_ids: new Tensor('int64', tokens, [1, tokens.length]),
        encoder_hidden_states: states!,
        use_cache_branch: new Tensor('bool', [continuing]),
      });
      // The keys and values of the sound are given only by the first run.
      cache = mapCache(past, (tensor, name) =>
        continuing && !ofText(name) ? tensor : output[name.replace('past_key_values', 'present')]!,
      );
      const logits = output.logits!.data as Float32Array;
      const size = logits.length / tokens.length;
      return tokens.map((_, row) => logits.subarray(row * size, (row + 1) * size));
    }

    return {
      read: (tokens) => run([START, ...tokens], emptyCache),
      async extend(tokens) {
        const past = mapCache(cache, (tensor, name) =>
          ofText(name) ? shorten(tensor, tokens.length) : tensor,
        );
        return (await run(tokens.slice(-1), past))[0]!;
      },
    };
  }

  return {
    encode,
    end: END,
    tokensOf: (text) => tokenizer.encode(text, { add_special_tokens: false }).ids,
    pieceOf: (token) => (tokenizer.id_to_token(token) ?? '').replaceAll('▁', ' '),
    textOf: (tokens) =>
      tokens.length > 0 ? tokenizer.decode(tokens, { skip_special_tokens: true }).trim() : '',
  };
}

const ofText = (name: string): boolean => name.includes('.decoder.');

const mapCache = (cache: Cache, change: (tensor: Tensor, name: string) => Tensor): Cache =>
  Object.fromEntries(Object.entries(cache).map(([name, tensor]) => [name, change(tensor, name)]));

function cacheShapes(decoder: InferenceSession): [string, number[]][] {
  return decoder.inputMetadata.flatMap((input) =>
    input.isTensor && input.name.startsWith('past_key_values')
      ? [[input.name, [1, Number(input.shape[1]), 0, Number(input.shape[3])]]]
      : [],
  );
}
