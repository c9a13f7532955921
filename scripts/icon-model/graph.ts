import { openSync, readSync } from 'node:fs';
import { create, type MessageInitShape, toBinary } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as Kind,
  ModelProtoSchema,
  type NodeProtoSchema,
  TensorProto_DataLocation as Location,
  TensorProto_DataType as Type,
  type TensorProtoSchema,
  type TypeProto_TensorSchema,
} from 'onnx-buf';

type Attributes = Record<string, number | number[] | string>;
type Header = Record<string, { shape: number[]; data_offsets: [number, number] }>;
export type Graph = ReturnType<typeof startGraph>;

/** A safetensors file is the length of its JSON header, that header, and the weights. */
function headerOf(file: string): { tensors: Header; start: number } {
  const descriptor = openSync(file, 'r');
  const read = (size: number): Buffer => {
    const bytes = Buffer.alloc(size);
    readSync(descriptor, bytes);
    return bytes;
  };
  const size = Number(read(8).readBigUInt64LE());
  return { tensors: JSON.parse(read(size).toString()), start: 8 + size };
}

function attributeOf([name, value]: [string, Attributes[string]]) {
  if (typeof value === 'string') return { name, type: Kind.STRING, s: Buffer.from(value) };
  if (Array.isArray(value)) return { name, type: Kind.INTS, ints: value.map(BigInt) };
  return Number.isInteger(value)
    ? { name, type: Kind.INT, i: BigInt(value) }
    : { name, type: Kind.FLOAT, f: value };
}

/** An ONNX graph that reads its weights from `location`: the safetensors file from byte `from` on. */
export function startGraph(file: string, { location, from }: { location: string; from: number }) {
  const { tensors, start } = headerOf(file);
  const node: MessageInitShape<typeof NodeProtoSchema>[] = [];
  const initializer: MessageInitShape<typeof TensorProtoSchema>[] = [];

  function op(opType: string, input: string[], attributes: Attributes = {}): string {
    const output = `n${node.length}`;
    const attribute = Object.entries(attributes).map(attributeOf);
    node.push({ opType, input, output: [output], attribute });
    return output;
  }

  function constant(dataType: Type, values: ArrayBufferView<ArrayBuffer>, dims: number[]): string {
    const name = `c${initializer.length}`;
    const rawData = new Uint8Array(values.buffer);
    initializer.push({ name, dataType, dims: dims.map(BigInt), rawData });
    return name;
  }

  const integers = (values: number[]): string =>
    constant(Type.INT64, BigInt64Array.from(values, BigInt), [values.length]);

  return {
    op,
    constant,
    integers,
    reshape: (value: string, dims: number[]): string => op('Reshape', [value, integers(dims)]),

    weight(name: string): string {
      const { shape, data_offsets: span } = tensors[name]!;
      const place = { location, offset: start + span[0] - from, length: span[1] - span[0] };
      if (initializer.every((known) => known.name !== name)) {
        initializer.push({
          name,
          dataType: Type.FLOAT,
          dims: shape.map(BigInt),
          dataLocation: Location.EXTERNAL,
          externalData: Object.entries(place).map(([key, value]) => ({ key, value: `${value}` })),
        });
      }
      return name;
    },

    /** The model, whose one input is the value named "input", with `rank` dimensions of any size. */
    finish(elemType: Type, rank: number, output: string): Uint8Array {
      const tensor = (name: string, value: MessageInitShape<typeof TypeProto_TensorSchema>) => ({
        name,
        type: { value: { case: 'tensorType' as const, value } },
      });
      const shape = { dim: Array.from({ length: rank }, () => ({})) };
      const graph = {
        name: 'siglip',
        node,
        initializer,
        input: [tensor('input', { elemType, shape })],
        output: [tensor(output, { elemType: Type.FLOAT })],
      };
      const model = { irVersion: 9n, opsetImport: [{ version: 20n }], graph };
      return toBinary(ModelProtoSchema, create(ModelProtoSchema, model));
    },
  };
}
