// The two towers of SigLIP base, as `modeling_siglip.py` of Transformers defines them.
import { TensorProto_DataType as Type } from 'onnx-buf';
import type { Graph } from './graph.ts';

export const WIDTH = 768;
export const TEXT_TOKENS = 64;
const [LAYERS, HEADS, PATCH, TRAINED_PATCHES] = [12, 12, 16, 14];

const parameters = ({ weight }: Graph, name: string): string[] => [
  weight(`${name}.weight`),
  weight(`${name}.bias`),
];

const linear = (graph: Graph, rows: string, name: string): string =>
  graph.op('Gemm', [rows, ...parameters(graph, name)], { transB: 1 });

const normalised = (graph: Graph, rows: string, name: string): string =>
  graph.op('LayerNormalization', [rows, ...parameters(graph, name)], { epsilon: 1e-6 });

function perceptron(graph: Graph, rows: string, name: string): string {
  const hidden = graph.op('Gelu', [linear(graph, rows, `${name}.fc1`)], { approximate: 'tanh' });
  return linear(graph, hidden, `${name}.fc2`);
}

function attention(graph: Graph, [queries, keys, values]: string[]): string {
  const { op, reshape, constant } = graph;
  const byHead = (rows: string | undefined, perm: number[]): string =>
    op('Transpose', [reshape(rows!, [-1, HEADS, WIDTH / HEADS])], { perm });
  const scale = constant(Type.FLOAT, Float32Array.of((WIDTH / HEADS) ** -0.5), []);
  const scores = op('MatMul', [byHead(queries, [1, 0, 2]), byHead(keys, [1, 2, 0])]);
  const shares = op('Softmax', [op('Mul', [scores, scale])]);
  const mixed = op('MatMul', [shares, byHead(values, [1, 0, 2])]);
  return reshape(op('Transpose', [mixed], { perm: [1, 0, 2] }), [-1, WIDTH]);
}

function encoder(graph: Graph, tokens: string, tower: string): string {
  let rows = tokens;
  for (let layer = 0; layer < LAYERS; layer++) {
    const name = `${tower}.encoder.layers.${layer}`;
    const seen = normalised(graph, rows, `${name}.layer_norm1`);
    const parts = ['q', 'k', 'v'].map((part) =>
      linear(graph, seen, `${name}.self_attn.${part}_proj`),
    );
    const attended = linear(graph, attention(graph, parts), `${name}.self_attn.out_proj`);
    rows = graph.op('Add', [rows, attended]);
    const thought = perceptron(
      graph,
      normalised(graph, rows, `${name}.layer_norm2`),
      `${name}.mlp`,
    );
    rows = graph.op('Add', [rows, thought]);
  }
  return rows;
}

/** From one text's token ids to its unit vector. */
export function textTower(graph: Graph): string {
  const { op, weight, integers } = graph;
  const words = op('Gather', [weight('text_model.embeddings.token_embedding.weight'), 'input']);
  const tokens = op('Add', [words, weight('text_model.embeddings.position_embedding.weight')]);
  const rows = encoder(graph, tokens, 'text_model');
  const last = op('Gather', [rows, integers([TEXT_TOKENS - 1])]);
  const pooled = normalised(graph, last, 'text_model.final_layer_norm');
  return op('LpNormalization', [linear(graph, pooled, 'text_model.head')]);
}

/** From one picture to its unit vector. The learned positions are scaled to fit its size. */
export function visionTower(graph: Graph): string {
  const { op, weight, reshape, integers } = graph;
  const trained = reshape(weight('vision_model.embeddings.position_embedding.weight'), [
    TRAINED_PATCHES,
    TRAINED_PATCHES,
    WIDTH,
  ]);
  const planes = op('Unsqueeze', [op('Transpose', [trained], { perm: [2, 0, 1] }), integers([0])]);
  const filters = parameters(graph, 'vision_model.embeddings.patch_embedding');
  const patches = op('Conv', ['input', ...filters], { strides: [PATCH, PATCH] });
  const positions = op('Resize', [planes, '', '', op('Shape', [patches], { start: 2 })], {
    axes: [2, 3],
    mode: 'cubic',
  });
  const tokens = op('Transpose', [reshape(op('Add', [patches, positions]), [WIDTH, -1])]);
  const rows = encoder(graph, tokens, 'vision_model');
  return op('LpNormalization', [
    pool(graph, normalised(graph, rows, 'vision_model.post_layernorm')),
  ]);
}

/** One learned query attends to every patch. Its three projections are stored as one. */
function pool(graph: Graph, rows: string): string {
  const { op, weight, reshape, integers } = graph;
  const head = 'vision_model.head';
  const parts = [reshape(weight(`${head}.probe`), [1, WIDTH]), rows, rows].map((input, third) => {
    const span = [integers([third * WIDTH]), integers([(third + 1) * WIDTH])];
    const own = ['weight', 'bias'].map((kind) =>
      op('Slice', [weight(`${head}.attention.in_proj_${kind}`), ...span]),
    );
    return op('Gemm', [input, ...own], { transB: 1 });
  });
  const pooled = linear(graph, attention(graph, parts), `${head}.attention.out_proj`);
  const thought = perceptron(graph, normalised(graph, pooled, `${head}.layernorm`), `${head}.mlp`);
  return op('Add', [pooled, thought]);
}
