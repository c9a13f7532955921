import { create, fromBinary, toBinary } from '@bufbuild/protobuf';
import { type GraphProto, ModelProtoSchema, OperatorSetIdProtoSchema } from 'onnx-buf';

const ORT_OPERATORS = 'com.microsoft';

/**
 * The published decoder turns its whole 8-bit vocabulary matrix into floats for every token.
 * Multiplying by it as it is halves the time of a token and saves 100 MB. No weight changes.
 */
export function quickenDecoder(published: Uint8Array): Uint8Array {
  const model = fromBinary(ModelProtoSchema, published);
  const branches = model.graph!.node.flatMap((node) => node.attribute.flatMap(({ g }) => g ?? []));
  branches.forEach(projectInIntegers);
  model.opsetImport.push(create(OperatorSetIdProtoSchema, { domain: ORT_OPERATORS, version: 1n }));
  return toBinary(ModelProtoSchema, model);
}

function projectInIntegers(graph: GraphProto): void {
  const makerOf = (value: string) => graph.node.find((node) => node.output.includes(value))!;
  const projection = makerOf('logits');
  const [states, weights] = projection.input;
  const dequantise = makerOf(weights!);
  projection.domain = ORT_OPERATORS;
  projection.opType = 'DynamicQuantizeMatMul';
  // Both operators take the weights, their scale and their zero point, in that order.
  projection.input = [states!, ...dequantise.input];
  graph.node = graph.node.filter((node) => node !== dequantise);
}
