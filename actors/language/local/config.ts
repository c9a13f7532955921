import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';

/** The most tokens of prompt and reply together. Each costs the largest model 0.4 MB. */
export const WINDOW = 2048;

const Config = z.object({
  model_type: z.literal('llama'),
  tie_word_embeddings: z.literal(true),
  hidden_size: z.int(),
  intermediate_size: z.int(),
  num_hidden_layers: z.int(),
  num_attention_heads: z.int(),
  num_key_value_heads: z.int(),
  rms_norm_eps: z.number(),
  rope_theta: z.number(),
  eos_token_id: z.int(),
});
export type Config = z.infer<typeof Config>;

export const readConfig = async (folder: string): Promise<Config> =>
  Config.parse(JSON.parse(await readFile(join(folder, 'config.json'), 'utf8')));

export const graphIn = (folder: string): string => join(folder, 'model.onnx');

export const isPrepared = (folder: string): boolean => existsSync(graphIn(folder));

export const headSizeOf = (config: Config): number =>
  config.hidden_size / config.num_attention_heads;

/** What attention keeps of earlier tokens: keys and values for each layer. */
export const cachesOf = ({ num_hidden_layers: length }: Config): string[][] =>
  Array.from({ length }, (_, layer) => [`keys.${layer}`, `values.${layer}`]);
