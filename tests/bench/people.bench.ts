// Real people's speech, and sounds that are not speech, beside the stock recogniser.
//   npm run bench -- people FOLDER [KINDS]
// FOLDER holds recordings and a manifest.jsonl of {file, text, kind}. KINDS is a pattern.
import { Readable } from 'node:stream';
import { distance } from 'fastest-levenshtein';
import { wordsOf } from '#contract';
import { apiOf } from '../../runtime/api/client.ts';
import { findHome } from '../../runtime/home.ts';
import { wavOf } from '../speech/sound.ts';
import { startProduct } from '../support/product.ts';
import { clipsIn, readRecording } from './recordings.ts';
import { loadStockRecogniser } from './stock-recogniser.ts';

const [folder, only = ''] = process.argv.slice(2);
const clips = clipsIn(folder).filter(({ kind }) => new RegExp(only).test(kind));

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

/** Words, with numbers as single digits, so that "ninety five" and "95" are the same. */
function tokensOf(text: string): string[] {
  return wordsOf(text).flatMap((word, at, words) => {
    if (SMALL.includes(word)) return [...String(SMALL.indexOf(word))];
    if (!TENS.includes(word)) return /^\d+$/.test(word) ? [...word] : [word];
    const tens = String(TENS.indexOf(word) + 2);
    return SMALL.slice(1, 10).includes(words[at + 1]) ? [tens] : [tens, '0'];
  });
}

function wordErrors(said: string, heard: string): number {
  const both = [tokensOf(said), tokensOf(heard)];
  const known = [...new Set(both.flat())];
  const [a, b] = both.map((words) =>
    String.fromCharCode(...words.map((word) => known.indexOf(word))),
  );
  return distance(a, b);
}

const stock = await loadStockRecogniser();
const product = await startProduct();
const api = apiOf(findHome(product.home));
for (const clip of clips) {
  const samples = readRecording(clip.file);
  const { heard, status } = await api.hear(Readable.from([wavOf(samples)]), { dryRun: true });
  Object.assign(clip, { sayso: heard, stock: await stock(samples), stopped: status === 'stopped' });
}
await product.close();

const sum = (some: typeof clips, of: (clip) => number): number =>
  some.reduce((all, clip) => all + of(clip), 0);
const rows = Object.entries(Object.groupBy(clips, ({ kind }) => kind)).map(([kind, some]) => {
  const words = sum(some, ({ text }) => tokensOf(text).length);
  const errors = (by: string): string =>
    words === 0
      ? `words from ${sum(some, (clip) => Number(clip[by] !== ''))}`
      : `${((100 * sum(some, (clip) => wordErrors(clip.text, clip[by]))) / words).toFixed(1)}% word error`;
  return { kind, clips: some.length, sayso: errors('sayso'), stock: errors('stock') };
});
console.table(rows);

const stops = clips.filter(({ text }) => text === 'stop');
const others = clips.filter(({ text }) => text !== 'stop');
console.log(
  `“stop” stopped ${sum(stops, (clip) => clip.stopped)} of ${stops.length} times;`,
  `the stock recogniser wrote it ${sum(stops, (clip) => Number(wordErrors('stop', clip.stock) === 0))} times.`,
  `Other clips stopped ${sum(others, (clip) => clip.stopped)} of ${others.length} times.`,
);
for (const { file, text, sayso, stopped } of clips) {
  if (stopped !== (text === 'stop') || (text === '' && sayso !== ''))
    console.log(`  ${file}: “${text}” was heard as “${sayso}”`);
}
