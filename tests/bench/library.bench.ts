// npm run bench library FOLDER: search as the library grows, beside Orama's hybrid search.
// Passages are the folder's sentences in new combinations, so each is embedded only once.
import * as orama from '@orama/orama';
import { indexOf, INDEX_VERSION } from '../../actors/library/search/index-of.ts';
import { sentencesOf } from '../../actors/library/text/sentences.ts';
import { partsOf } from '../../actors/library/volumes.ts';
import { loadEmbedder } from '../../actors/meaning/embedder.ts';
import { openShelf } from '../../journal/shelf.ts';
import { findHome } from '../../runtime/home.ts';
import { folderOf, MODELS } from '../../runtime/models/catalogue.ts';
import { realLibrary, writeFiles } from '../support/library.ts';
import { percentile } from '../support/percentile.ts';
import { createProduct } from '../support/product.ts';
import { timed } from './measure.ts';
import { readQuestions } from './questions.ts';

const { paragraphs, questions } = readQuestions();
const asked = questions.filter((_, at) => at % 7 === 0).map(({ question }) => question);
const sentences = paragraphs.flatMap(({ text }) =>
  sentencesOf(text).map(({ start, end }) => text.slice(start, end)),
);

const embed = await loadEmbedder(folderOf(MODELS.meaning), { mostTokens: 192, threads: 1 });
const known = new Map((await embed(sentences)).map((vector, at) => [sentences[at], vector]));
// A sentence that splits differently among new neighbours borrows a vector.
const recall = async (texts) => texts.map((text) => known.get(text) ?? known.get(sentences[0]));

let seed = 1;
const anySentence = () => sentences[(seed = (seed * 48271) % 2147483647) % sentences.length];
const documents = [];
for (let number = 0; number < 100; number++) {
  const passages = Array.from({ length: 100 }, () => ({
    text: Array.from({ length: 4 }, anySentence).join(' '),
  }));
  documents.push({ passages, index: await indexOf({ title: '', passages }, recall) });
}

async function timesOf(ask, some = asked): Promise<string> {
  const times = [];
  for (const question of some) times.push(await timed(() => ask(question)));
  return `${percentile(times, 50).toFixed(1)} ms (p95 ${percentile(times, 95).toFixed(1)})`;
}

const product = createProduct();
const home = findHome(product.home);
let shelved = 0;
for (const size of [10_000, 100_000]) {
  const shelf = await openShelf(home, 'file');
  for (; shelved < size / 100; shelved++) {
    const { passages, index } = documents[shelved % documents.length];
    const card = { path: `/${shelved}`, title: '', passages: 100, addedAt: 0, hash: '' };
    shelf.put(
      partsOf({ ...card, indexedBy: `${INDEX_VERSION} ${MODELS.meaning}` }, passages, index),
    );
  }
  shelf.close();

  const library = await realLibrary(home);
  console.log(`${size} passages\n  search: ${await timesOf(library.search)}`);
  library.close();
  await product.start();
  await product.say('help me');
  const first = await timed(() => product.say('ask my documents who Rollo was'));
  const said = await timesOf((question) => product.say(`ask my documents ${question}`));
  console.log(`  “ask my documents”, through sayso do: ${said}; the first, ${first.toFixed(0)} ms`);
  if (size > 10_000) await besideAdding();
  await product.run('quit');
  if (size > 10_000) break;

  const peer = orama.create({ schema: { text: 'string', vector: 'vector[384]' } });
  for (const { passages, index } of documents) {
    for (const [at, { text }] of passages.entries()) {
      orama.insert(peer, { text, vector: Array.from(index.vectors[at].subarray(0, 384)) });
    }
  }
  const hybrid = async (term) => {
    const vector = { value: (await embed([term]))[0], property: 'vector' };
    return orama.search(peer, { mode: 'hybrid', term, vector, similarity: 0.3, limit: 3 });
  };
  console.log(`  Orama, in memory and unencrypted: ${await timesOf(hybrid)}`);
}
await product.close();

async function besideAdding(): Promise<void> {
  const command = () => timesOf(() => product.say('help me'), Array(300).fill(''));
  const idle = await command();
  const passages = documents.slice(0, 10).flatMap((document) => document.passages);
  writeFiles(product.home, { 'long.txt': passages.map(({ text }) => text).join('\n\n') });
  const adding = product.keep(['library', 'add', `${product.home}/long.txt`]);
  const began = performance.now();
  await new Promise((resolve) =>
    adding.child.stderr.on('data', (bar) => /[1-9]\d*%/.test(bar) && resolve()),
  );
  const busy = await command();
  await new Promise((resolve) => adding.child.once('exit', resolve));
  console.log(`  adding 1000 passages: ${((performance.now() - began) / 1000).toFixed(1)} s`);
  console.log(`  a command: ${idle}; while adding, ${busy}`);
}
