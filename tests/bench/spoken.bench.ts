// The acceptance cases, typed and then spoken by each synthetic voice.
//   npm run bench -- spoken [--noise FILE] [--snr DB] [--by typed|VOICE]... [--only REGEX] [BATCH...]
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import type { Result } from '#vocabulary';
import { VOICES } from '../../scripts/voices/clip.ts';
import { type Case, casesOf, preparePages } from '../acceptance/cases.ts';
import { startExaminer } from '../acceptance/examiner.ts';
import { join, silence, speaker, wavOf } from '../speech/sound.ts';
import { overNoise, readRecording } from './recordings.ts';

const { values: options, positionals: batches } = parseArgs({
  allowPositionals: true,
  options: {
    noise: { type: 'string' },
    snr: { type: 'string', default: '10' },
    by: { type: 'string', multiple: true, default: ['typed', ...VOICES] },
    only: { type: 'string', default: '' },
  },
});
const noise = options.noise && readRecording(options.noise);

const cases = (batches.length > 0 ? batches : ['open'])
  .flatMap(casesOf)
  .filter(({ id }) => new RegExp(options.only).test(id));
preparePages(cases);

let speak: ReturnType<typeof speaker> | undefined;
const examiner = await startExaminer(async (product, words) => {
  if (!speak) return product.say(words);
  const speech = await speak(words);
  const file = path.join(product.home, 'utterance.wav');
  const sound = noise
    ? overNoise(speech, noise, Number(options.snr))
    : join([silence(100), speech, silence(150)]);
  writeFileSync(file, wavOf(sound));
  return product.hear(file);
});

/** The names of the controls that these tasks sent input to. */
async function targetsOf(results: Result[]): Promise<Set<string>> {
  const names = new Set<string>();
  for (const { task } of results.filter((result) => result.task !== '')) {
    const { stdout } = await examiner.product.run('journal', 'show', '--json', task);
    for (const { event } of JSON.parse(stdout)) {
      if (event.type === 'action.intended')
        names.add(event.action.target?.name ?? event.action.kind);
    }
  }
  return names;
}

/** A wrong outcome is a misheard value if it touched only what the typed command touches. */
async function kindOfWrong(each: Case, spoken: Result[]): Promise<string> {
  const voice = speak;
  speak = undefined;
  const typed = await examiner.examine(each);
  speak = voice;
  if (typed.verdict === 'wrong') return 'wrong when typed too';
  const rightful = (await targetsOf(spoken)).isSubsetOf(await targetsOf(typed.results));
  return rightful ? 'misheard value' : 'wrong target';
}

for (const by of options.by) {
  speak = by === 'typed' ? undefined : speaker(by);
  const counts: Record<string, number> = { right: 0, 'right after a guess': 0, 'wrong target': 0 };
  for (const each of cases) {
    const { verdict, results } = await examiner.examine(each);
    const guessed = results.some(({ message }) => message.startsWith('Did you mean'));
    let outcome: string = verdict;
    if (verdict === 'right' && guessed) outcome = 'right after a guess';
    if (verdict === 'wrong' && speak) outcome = await kindOfWrong(each, results);
    counts[outcome] = (counts[outcome] ?? 0) + 1;
    if (outcome === 'right') continue;
    console.log(`  ${outcome}: ${each.id} ${JSON.stringify(each.say)}`);
    for (const { heard, status, message } of results)
      console.log(`      “${heard}” ${status}: ${message}`);
  }
  const tally = Object.entries(counts).map(([outcome, count]) => `${count} ${outcome}`);
  console.log(
    `${by}${noise && speak ? ' over noise' : ''}, ${cases.length} cases: ${tally.join(', ')}`,
  );
}
await examiner.close();
