import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cachesOf, type Config, graphIn, headSizeOf, readConfig, WINDOW } from './config.ts';
import { createGraph, DataType, type Graph } from './graph.ts';
import { BLOCK, quantise, ZERO } from './quantise.ts';
import { openWeights } from './safetensors.ts';

/**
 * Turns a Llama model's published weights into a graph with 8-bit weights for ONNX Runtime. It
 * takes `tokens`, their `total` with those in the caches, and gives the next token's `logits`.
 */
export async function prepare(folder: string): Promise<void> {
  const config = await readConfig(folder);
  const published = await openWeights(join(folder, 'model.safetensors'));
  const graph = createGraph(join(folder, 'model.onnx.data'));
  const { apply } = graph;

  async function matrix(name: string, columns: number) {
    const { levels, scales } = quantise(await published.read(`${name}.weight`));
    const shape = [levels.length / columns, columns / BLOCK];
    const stored = [graph.weights(levels, [...shape, BLOCK]), graph.weights(scales, shape)];
    // Level 4 multiplies in 8-bit integers.
    const how = { K: columns, N: shape[0]!, bits: 8, block_size: BLOCK, accuracy_level: 4 };
    return { stored, times: (x: string) => apply('MatMulNBits', [x, ...stored], how) };
  }
  const project = async (x: string, name: string, columns = config.hidden_size) =>
    (await matrix(name, columns)).times(x);

  async function normalise(x: string, name: string): Promise<string> {
    const gain = graph.weights(await published.read(`${name}.weight`));
    return apply('SimplifiedLayerNormalization', [x, gain], { epsilon: config.rms_norm_eps });
  }

  const embedding = await matrix('model.embed_tokens', config.hidden_size);
  const attend = attention(graph, config);
  let state = embed(graph, embedding.stored);
  for (const [index, caches] of cachesOf(config).entries()) {
    const layer = `model.layers.${index}`;
    const seen = await normalise(state, `${layer}.input_layernorm`);
    const qkv = [];
    for (const part of 'qkv') qkv.push(await project(seen, `${layer}.self_attn.${part}_proj`));
    state = apply('Add', [state, await project(attend(qkv, caches), `${layer}.self_attn.o_proj`)]);

    const mixed = await normalise(state, `${layer}.post_attention_layernorm`);
    const gate = await project(mixed, `${layer}.mlp.gate_proj`);
    const opened = apply('Mul', [gate, apply('Sigmoid', [gate])]);
    const wide = apply('Mul', [opened, await project(mixed, `${layer}.mlp.up_proj`)]);
    const fed = await project(wide, `${layer}.mlp.down_proj`, config.intermediate_size);
    state = apply('Add', [state, fed]);
  }
  const last = apply('Gather', [state, graph.integers(-1)], { axis: 1 });
  const logits = embedding.times(await normalise(last, 'model.norm'));
  apply('Identity', [logits], {}, [graph.output('logits')]);
  await published.close();

  // The graph appears last and whole, so that its presence means that all is there.
  await writeFile(`${graphIn(folder)}.new`, graph.toBytes());
  await rename(`${graphIn(folder)}.new`, graphIn(folder));
}

/** Looks up each token's row in the quantised matrix that also yields the logits. */
function embed({ apply, input, integers, weights }: Graph, stored: string[]): string {
  const tokens = input('tokens', DataType.INT32);
  const [levels, scales] = stored.map((table) => apply('Gather', [table, tokens]));
  const floats = apply('Cast', [levels!], { to: DataType.FLOAT });
  const centred = apply('Sub', [floats, weights(Float32Array.of(ZERO))]);
  const blocks = apply('Mul', [centred, apply('Unsqueeze', [scales!, integers(-1)])]);
  return apply('Reshape', [blocks, integers(0, 0, -1)]);
}

function attention({ apply, input, output, weights }: Graph, config: Config) {
  const lengths = [input('last', DataType.INT32), input('total', DataType.INT32)];
  const pairs = headSizeOf(config) / 2;
  const angles = Float64Array.from(
    { length: WINDOW * pairs },
    (_, at) => Math.floor(at / pairs) / config.rope_theta ** ((at % pairs) / pairs),
  );
  const rotations = [Math.cos, Math.sin].map((turn) =>
    weights(Float32Array.from(angles, turn), [WINDOW, pairs]),
  );
  const heads = { num_heads: config.num_attention_heads, kv_num_heads: config.num_key_value_heads };

  return (qkv: string[], caches: string[]): string =>
    apply(
      'GroupQueryAttention',
      [...qkv, ...caches.map((name) => input(name, DataType.FLOAT)), ...lengths, ...rotations],
      { ...heads, do_rotary: 1 },
      [`attended.${caches[0]}`, ...caches.map((name) => output(`next.${name}`))],
    );
}
