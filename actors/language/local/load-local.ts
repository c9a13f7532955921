import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import type { Ballot, Chat, Message, Vote } from '#contract';
import { readConfig, WINDOW } from './config.ts';
import { loadPredictor } from './predictor.ts';

/** A model in this process. Calls must not overlap. */
export interface LocalModel {
  chat(chat: Chat, signal: AbortSignal): AsyncIterable<string>;
  choose(ballot: Ballot, signal: AbortSignal): Promise<Vote>;
}

/** Taken off a token's logit each time that it is used: small models go round in circles. */
const REPETITION_COST = 0.4;

/** `folder` holds a prepared model that was trained on ChatML. */
export async function loadLocal(folder: string): Promise<LocalModel> {
  const config = await readConfig(folder);
  const definition = await readFile(join(folder, 'tokenizer.json'), 'utf8');
  const tokenizer = new Tokenizer(JSON.parse(definition), {});
  const predict = await loadPredictor(folder, config);
  const end = config.eos_token_id;
  const encode = (text: string): number[] => tokenizer.encode(text).ids;

  function promptOf(messages: Message[], room: number): number[] {
    const turns = messages.map(
      ({ role, content }) => `${opening(role)}${inert(content)}<|im_end|>\n`,
    );
    const prompt = encode(turns.join('') + opening('assistant'));
    if (prompt.length + room <= WINDOW) return prompt;
    throw new Error(`That is too long for the local language model, which holds ${WINDOW} tokens.`);
  }

  return {
    async *chat({ messages, mostTokens }, signal) {
      const prompt = promptOf(messages, mostTokens);
      const reply: number[] = [];
      for (let said = ''; reply.length < mostTokens;) {
        const logits = await predict([...prompt, ...reply], signal);
        for (const used of reply) logits[used]! -= REPETITION_COST;
        const token = logits.reduce((best, logit, at) => (logit > logits[best]! ? at : best), 0);
        if (token === end) return;
        reply.push(token);
        // A character may take several tokens, and decodes as U+FFFD until it has them all.
        const text = tokenizer.decode(reply, AS_WRITTEN).replace(/\uFFFD+$/, '');
        if (text.length > said.length) yield text.slice(said.length);
        said = text;
      }
    },

    // The reply is begun for the model, and one run gives the odds of each option's letter.
    async choose({ situation, question, options }, signal) {
      const letters = options.map((_, index) => String.fromCharCode(65 + index));
      const listed = options.map((option, index) => `${letters[index]}. ${option}`);
      const content = [situation, question, ...listed, 'Answer with the letter.'].join('\n');
      const begun = encode('Answer:');
      const prompt = promptOf([{ role: 'user', content }], begun.length);
      const logits = await predict([...prompt, ...begun], signal);
      const scores = letters.map((letter) => logits[encode(` ${letter}`)[0]!]!);
      const best = Math.max(...scores);
      const odds = scores.map((score) => Math.exp(score - best));
      const sum = odds.reduce((total, each) => total + each);
      return { index: scores.indexOf(best), chances: odds.map((each) => each / sum) };
    },
  };
}

const AS_WRITTEN = { skip_special_tokens: true, clean_up_tokenization_spaces: false };

const opening = (role: Message['role']): string => `<|im_start|>${role}\n`;

/** Text from a page must not be able to end its turn and begin another. */
const inert = (text: string): string => text.replaceAll('<|', '< |');
