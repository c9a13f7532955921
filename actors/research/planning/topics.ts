import { type LanguageModel, wordsOf } from '#contract';
import { modelFailed, replyLines } from '../reply.ts';

const MOST_TOPICS = 3;
const ADDRESS = /\bhttps?:\/\/[^\s<>"“”]*[^\s<>"“”.,;:!?]/gi;
/** With the words that lead up to it, which say nothing of the subject. */
const CITED = new RegExp(
  `(\\b(according to|and|at|from|in|on|read|see|using) )?\\(?${ADDRESS.source}[,:]?`,
  'gi',
);
const BETWEEN = /(?<=\?)\s+|;\s*|,? and (?=(?:who|what|when|where|which|why|how)\b)/i;
const LEANS_BACK = /\b(it|its|they|them|their|he|she|his|her|there|that|this)\b/i;

const INSTRUCTION =
  'Split the request into at most three short questions, one on each line. Each must make sense by itself. Write nothing else.';

/** The pages that a request names. */
export function addressesIn(request: string): string[] {
  const written = (request.match(ADDRESS) ?? []).map((url) =>
    url.includes('(') ? url : url.replace(/\)$/, ''),
  );
  return [...new Set(written.flatMap((url) => URL.parse(url)?.href ?? []))];
}

/** The questions in a request, each of which can be searched for by itself. */
export async function topicsOf(
  request: string,
  language: LanguageModel,
  signal: AbortSignal,
): Promise<{ topics: string[]; notes: string[] }> {
  const text =
    request
      .replace(CITED, ' ')
      .replace(/\s+/g, ' ')
      .replace(/ (?=[?.,])/g, '')
      .trim() || request;
  const parts = text.split(BETWEEN).filter((part) => /[\p{L}\p{N}]/u.test(part));
  const topics = separate(parts.length > 0 ? parts : [text]);
  // Only a part that leans on another needs rewording, and so a model.
  if (topics.length >= parts.length || language.missing()) return { topics, notes: [] };
  try {
    const lines = await replyLines(language, { system: INSTRUCTION, user: text }, signal);
    const fit =
      lines.length > 1 &&
      lines.length <= MOST_TOPICS &&
      lines.every((line) => restates(line, text));
    return { topics: fit ? lines : topics, notes: [] };
  } catch (error) {
    return { topics, notes: [modelFailed(error as Error, 'the question was not split')] };
  }
}

/** "When was it built" means nothing without the part before, so the two stay together. */
function separate(parts: string[]): string[] {
  const topics: string[] = [];
  for (const part of parts) {
    const leans =
      LEANS_BACK.test(part) || wordsOf(part).length < 3 || topics.length === MOST_TOPICS;
    topics.push(leans && topics.length > 0 ? `${topics.pop()}; ${part}` : part);
  }
  return topics;
}

/** A model may rearrange the user's words, but not ask about something else. */
function restates(line: string, text: string): boolean {
  const known = new Set(wordsOf(text));
  const words = wordsOf(line);
  return line.endsWith('?') && words.filter((word) => known.has(word)).length >= words.length * 0.7;
}
