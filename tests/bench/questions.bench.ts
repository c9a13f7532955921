// npm run bench questions FOLDER: how well the library answers, and how well it abstains.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findHome } from '../../runtime/home.ts';
import { realLibrary, writeFiles } from '../support/library.ts';
import { readQuestions } from './questions.ts';

const { paragraphs: corpus, questions } = readQuestions();
const articles = [...Map.groupBy(corpus, ({ title }) => title)];

const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'sayso-')));
const library = await realLibrary(findHome(root));
async function add(title: string, paragraphs: { text: string }[]): Promise<void> {
  writeFiles(root, { [`${title}.txt`]: paragraphs.map(({ text }) => text).join('\n\n') });
  await library.add([path.join(root, `${title}.txt`)]);
}
for (const [title, paragraphs] of articles) await add(title, paragraphs);

const results = [];
for (const [number, [title, paragraphs]] of articles.entries()) {
  const asked = questions.flatMap((question) => {
    const paragraph = paragraphs.find(({ id }) => id === question.doc);
    return paragraph ? [{ ...question, paragraph, tuned: number % 2 === 0 }] : [];
  });
  for (const row of asked) [row.found] = await library.search(row.question);
  library.remove([path.join(root, `${title}.txt`)]);
  for (const row of asked) [row.withoutArticle] = await library.search(row.question);
  const [left, ...kept] = paragraphs;
  await add(title, kept);
  for (const row of asked.filter(({ paragraph }) => paragraph === left)) {
    row.withoutParagraph = await library.search(row.question);
  }
  await add(title, paragraphs);
  results.push(...asked);
}
library.close();
rmSync(root, { recursive: true });

const share = (all, holds) =>
  `${((100 * all.filter(holds).length) / all.length).toFixed(1)}% of ${all.length}`;
for (const [tuned, all] of Map.groupBy(results, (row) => row.tuned)) {
  const quotes = all.flatMap(({ found }) => found?.quote ?? []);
  console.log(tuned ? 'Articles 1, 3, 5 ... (used for tuning)' : 'Articles 2, 4, 6 ... (held out)');
  console.table({
    'right paragraph first': share(
      all,
      (it) => it.found && it.paragraph.text.includes(it.found.quote),
    ),
    'answer in the first quotation': share(all, (it) => it.found?.quote.includes(it.answer)),
    'abstains wrongly': share(all, (it) => !it.found),
    'abstains without the article': share(all, (it) => !it.withoutArticle),
    'abstains without the paragraph': share(
      all.filter((it) => it.withoutParagraph),
      (it) => it.withoutParagraph.length === 0,
    ),
    'characters in a quotation': Math.round(quotes.join('').length / quotes.length),
  });
}
