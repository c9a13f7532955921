import { readFileSync } from 'node:fs';
import path from 'node:path';

/** A folder's documents.jsonl ({id, title, text}) and questions.jsonl ({question, doc, answer}). */
export function readQuestions(folder = process.argv[2]) {
  if (!folder) throw new Error('Give the folder of documents.jsonl and questions.jsonl.');
  const rows = (name: string) =>
    readFileSync(path.join(folder, name), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { paragraphs: rows('documents.jsonl'), questions: rows('questions.jsonl') };
}
