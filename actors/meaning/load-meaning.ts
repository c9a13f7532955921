import { LRUCache } from 'lru-cache';
import type { Meaning } from '#contract';
import { loadEmbedder } from './embedder.ts';

/** About 15 MB: the names on several large screens. */
const REMEMBERED_PHRASES = 10_000;

/** The meaning model in this process. `folder` holds `model.onnx` and `tokenizer.json`. */
export async function loadMeaning(folder: string): Promise<Meaning> {
  const embed = await loadEmbedder(folder);
  const cache = new LRUCache<string, Float32Array>({ max: REMEMBERED_PHRASES });

  async function vectorsOf(texts: string[]): Promise<Float32Array[]> {
    const vectors = new Map(texts.map((text) => [text, cache.get(text)]));
    const unseen = [...vectors.keys()].filter((text) => !vectors.get(text));
    for (const [index, vector] of (await embed(unseen)).entries()) {
      vectors.set(unseen[index]!, vector);
      cache.set(unseen[index]!, vector);
    }
    return texts.map((text) => vectors.get(text)!);
  }

  return {
    async compare(query, phrases) {
      const [wanted, ...offered] = await vectorsOf([query, ...phrases]);
      return offered.map((vector) => dot(wanted!, vector));
    },
  };
}

/** A plain loop: with thousands of phrases, a call for each component is most of the time. */
function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index]! * b[index]!;
  return sum;
}
