import { availableParallelism } from 'node:os';

/** A model with one input and one output. */
export type Model = (input: Float32Array | BigInt64Array, dims: number[]) => Promise<Float32Array>;

/** `weightsFolder` holds the files that the graph refers to, if it does. */
export async function openModel(graph: Uint8Array, weightsFolder = ''): Promise<Model> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const { InferenceSession, Tensor } = await import('onnxruntime-node');
  const session = await InferenceSession.create(graph, {
    intraOpNumThreads: Math.min(4, availableParallelism()),
    // Every picture has another size, so a plan of the last one's memory is of no use.
    enableMemPattern: false,
    extra: {
      session: {
        force_spinning_stop: '1',
        model_external_initializers_file_folder_path: weightsFolder,
      },
    },
  });
  return async (input, dims) => {
    const outputs = await session.run({ [session.inputNames[0]!]: new Tensor(input, dims) });
    return outputs[session.outputNames[0]!]!.data as Float32Array;
  };
}
