import type { Embed, Excerpt, Writing } from '#contract';
import { indexOf } from './search/index-of.ts';
import { search } from './search/search.ts';
import { termsOf } from './text/terms.ts';

/** Of a longer text, only those that share the most words with the question are embedded. */
const MOST_PASSAGES = 60;

/** Searches a text that is not kept, such as a web page, as the library's own are searched. */
export async function searchWriting(
  question: string,
  writing: Writing & { path: string },
  embed: Embed,
): Promise<Excerpt[]> {
  const wanted = new Set(termsOf(question));
  const passages = writing.passages
    .map((passage) => ({
      passage,
      shared: wanted.intersection(new Set(termsOf(passage.text))).size,
    }))
    .sort((a, b) => b.shared - a.shared)
    .slice(0, MOST_PASSAGES)
    .map(({ passage }) => passage);
  const { outline, vectors } = await indexOf({ ...writing, passages }, embed);
  return search(question, (await embed([question]))[0]!, [
    { ...writing, outline, passage: (at) => passages[at]!, vectors: (at) => vectors[at]! },
  ]);
}
