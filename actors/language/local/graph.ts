import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { create, toBinary } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as AttributeType,
  GraphProtoSchema,
  ModelProtoSchema,
  NodeProtoSchema,
  TensorProto_DataLocation as DataLocation,
  TensorProto_DataType as DataType,
  TensorProtoSchema,
  ValueInfoProtoSchema,
} from 'onnx-buf';

export { DataType };

const ORT_DOMAIN = 'com.microsoft';
const ORT_OPERATORS = new Set(['MatMulNBits', 'GroupQueryAttention']);

export type Graph = ReturnType<typeof createGraph>;

/** Builds an ONNX graph. Values are known by their names, and weights go straight to a file. */
export function createGraph(weightsFile: string) {
  const graph = create(GraphProtoSchema, { name: 'model' });
  const described = (name: string, elemType: DataType) =>
    create(ValueInfoProtoSchema, {
      name,
      type: { value: { case: 'tensorType', value: { elemType } } },
    });
  writeFileSync(weightsFile, '');

  function constant(dims: number[], tensor: object): string {
    const name = `constant.${graph.initializer.length}`;
    graph.initializer.push(create(TensorProtoSchema, { name, dims: dims.map(BigInt), ...tensor }));
    return name;
  }

  return {
    input(name: string, type: DataType): string {
      graph.input.push(described(name, type));
      return name;
    },
    output(name: string): string {
      graph.output.push(described(name, DataType.FLOAT));
      return name;
    },
    integers: (...values: number[]): string =>
      constant([values.length], { dataType: DataType.INT64, int64Data: values.map(BigInt) }),

    weights(values: Float32Array | Uint8Array, dims = [values.length]): string {
      const place = {
        location: basename(weightsFile),
        offset: statSync(weightsFile).size,
        length: values.byteLength,
      };
      appendFileSync(weightsFile, new Uint8Array(values.buffer));
      return constant(dims, {
        dataType: values instanceof Float32Array ? DataType.FLOAT : DataType.UINT8,
        dataLocation: DataLocation.EXTERNAL,
        externalData: Object.entries(place).map(([key, value]) => ({ key, value: String(value) })),
      });
    },

    /** Adds an operator, and returns its first output. */
    apply(
      opType: string,
      input: string[],
      attributes: Record<string, number> = {},
      output = [`value.${graph.node.length}`],
    ): string {
      const attribute = Object.entries(attributes).map(([name, value]) =>
        Number.isInteger(value)
          ? { name, type: AttributeType.INT, i: BigInt(value) }
          : { name, type: AttributeType.FLOAT, f: value },
      );
      const domain = ORT_OPERATORS.has(opType) ? ORT_DOMAIN : '';
      graph.node.push(create(NodeProtoSchema, { opType, domain, input, output, attribute }));
      return output[0]!;
    },

    toBytes(): Uint8Array {
      const opsetImport = [{ version: 21n }, { domain: ORT_DOMAIN, version: 1n }];
      const model = create(ModelProtoSchema, { irVersion: 10n, opsetImport, graph });
      return toBinary(ModelProtoSchema, model);
    },
  };
}
