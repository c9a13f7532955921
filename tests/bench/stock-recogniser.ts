// Moonshine as published: ONNX Runtime's defaults, the whole clip, one token at a time.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { SAMPLE_RATE } from '#contract';
import { loadOnnx } from '../../actors/speech/models/onnx.ts';
import { folderOf, MODELS } from '../../runtime/models/catalogue.ts';

const [START, END] = [1, 2];
/** Its makers' limit. */
const TOKENS_A_SECOND = 6.5;

export async function loadStockRecogniser(): Promise<(samples: Float32Array) => Promise<string>> {
  const { InferenceSession, Tensor } = await loadOnnx();
  const file = (name: string): string => join(folderOf(MODELS.speech), name);
  const tokenizer = new Tokenizer(JSON.parse(readFileSync(file('tokenizer.json'), 'utf8')), {});
  const encoder = await InferenceSession.create(file('encoder.onnx'));
  const decoder = await InferenceSession.create(file('decoder.onnx'));
  const names = decoder.inputNames.filter((name) => name.startsWith('past_key_values'));

  return async (samples) => {
    const sound = await encoder.run({ input_values: new Tensor(samples, [1, samples.length]) });
    const past = Object.fromEntries(
      names.map((name) => [name, new Tensor(new Float32Array(), [1, 8, 0, 52])]),
    );
    const tokens = [START];
    while (
      tokens.at(-1) !== END &&
      tokens.length <= (samples.length / SAMPLE_RATE) * TOKENS_A_SECOND
    ) {
      const output = await decoder.run({
        ...past,
        input_ids: new Tensor('int64', tokens.slice(-1), [1, 1]),
        encoder_hidden_states: sound.last_hidden_state,
        use_cache_branch: new Tensor('bool', [tokens.length > 1]),
      });
      for (const name of names.filter((each) => tokens.length === 1 || each.includes('decoder'))) {
        past[name] = output[name.replace('past_key_values', 'present')];
      }
      const logits = output.logits.data as Float32Array;
      let best = 0;
      for (let token = 1; token < logits.length; token++)
        if (logits[token] > logits[best]) best = token;
      tokens.push(best);
    }
    return tokenizer.decode(tokens, { skip_special_tokens: true });
  };
}
