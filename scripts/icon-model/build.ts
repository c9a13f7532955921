// npm run icons -- FOLDER: builds the icon model's graph. FOLDER holds `model.safetensors` and
// `tokenizer.json` of google/siglip-base-patch16-224.
//
// The text tower runs here, once for each entry of the catalogue, and its vectors become the last
// layer of the graph. So users fetch only the vision tower, which is the tail of the published file.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { TensorProto_DataType as Type } from 'onnx-buf';
import { ICONS, NOT_ICONS } from '../../native/pixels/icons/catalogue.ts';
import { openModel } from '../../native/pixels/model.ts';
import { ICON_GRAPH } from '../../runtime/models/catalogue.ts';
import LOCK from '../../runtime/models/models.lock.json' with { type: 'json' };
import { startGraph } from './graph.ts';
import { TEXT_TOKENS, textTower, visionTower, WIDTH } from './siglip.ts';

/** It ends a text, and pads it. */
const END_TOKEN = 1;

const folder = path.resolve(process.argv[2] ?? '.');
const published = path.join(folder, 'model.safetensors');

async function embed(captions: string[]): Promise<number[]> {
  const definition = JSON.parse(readFileSync(path.join(folder, 'tokenizer.json'), 'utf8'));
  const tokenizer = new Tokenizer(definition, {});
  const graph = startGraph(published, { location: 'model.safetensors', from: 0 });
  const run = await openModel(graph.finish(Type.INT64, 1, textTower(graph)), folder);
  const vectors: number[] = [];
  for (const caption of captions) {
    const ids: number[] = tokenizer.encode(caption).ids;
    const padded = BigInt64Array.from({ length: TEXT_TOKENS }, (_, at) =>
      BigInt(ids[at] ?? END_TOKEN),
    );
    vectors.push(...(await run(padded, [TEXT_TOKENS])));
  }
  return vectors;
}

const captions = [...ICONS.map(([shown]) => `${shown} icon`), ...NOT_ICONS];
const vectors = Float16Array.from(await embed(captions));

const { from } = LOCK['siglip-base']['vision.bin'];
const graph = startGraph(published, { location: 'vision.bin', from });
const { op, constant } = graph;
const kinds = op('Cast', [constant(Type.FLOAT16, vectors, [captions.length, WIDTH])], {
  to: Type.FLOAT,
});
const cosines = op('Gemm', [visionTower(graph), kinds], { transB: 1 });
writeFileSync(ICON_GRAPH, graph.finish(Type.FLOAT, 4, cosines));
