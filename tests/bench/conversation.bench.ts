// From the end of a spoken question to the first sound of its answer, and from an interruption to
// the last. Both are read from the sound server. The answers play on headphones.
// Argument: a local language model, which is fetched if it is missing.
import { setTimeout as sleep } from 'node:timers/promises';
import { ensureModels } from '../../runtime/models/ensure-models.ts';
import { fetchModel, isFetched } from '../../runtime/language/local-download.ts';
import { speaker } from '../speech/sound.ts';
import { percentile } from '../support/percentile.ts';
import { until } from '../support/product.ts';
import { RIGHT_ALT, startRoom } from '../voice/room.ts';

const [local = 'smollm2-135m'] = process.argv.slice(2);
const OPEN = [
  'why is the sky blue',
  'how do plants get their energy',
  'why do birds fly south',
  'how does a rainbow form',
  'why is the sea salty',
];
const LOOKED_UP = [
  'what time is it in London',
  'what is the date today',
  'what day is it tomorrow',
];
const INTERJECTIONS = ['wait a moment', 'no thank you', 'hold on', 'that is enough', 'actually'];
/** 40 dB below full scale. */
const AUDIBLE = 328;

await ensureModels(['piper-ljspeech']);
if (!isFetched(local)) await fetchModel(local, () => {});
const say = speaker('john');
for (const words of [...OPEN, ...LOOKED_UP, ...INTERJECTIONS]) await say(words);

const room = await startRoom({ replies: 'answers' }, { language: { use: 'local', local } });
const { desktop, api } = room;
desktop.run('pactl', 'load-module', 'module-null-sink', 'sink_name=phones', 'norewinds=1');
desktop.run('pactl', 'set-default-sink', 'phones');

/** The times at which a sink made a sound. */
function soundsOf(sink: string): number[] {
  const times: number[] = [];
  const format = ['--format=s16le', '--channels=1', '--latency-msec=5'];
  desktop.launch(['parec', `--device=${sink}.monitor`, ...format]).stdout.on('data', (bytes) => {
    const samples = new Int16Array(new Uint8Array(bytes).buffer);
    if (samples.some((sample) => Math.abs(sample) > AUDIBLE)) times.push(performance.now());
  });
  return times;
}
const [user, sayso] = [soundsOf('voice'), soundsOf('phones')];
const key = (move: string) => desktop.launch(['xdotool', move, RIGHT_ALT]);
const figures: Record<string, number[]> = {};
const note = (measure: string, ms: number) => (figures[measure] ??= []).push(ms);

async function firstSound(): Promise<number> {
  sayso.length = 0;
  return until('an answer', 60, () => sayso[0]);
}

/** The time at which Sayso says that it has stopped speaking. */
async function hush(): Promise<number> {
  let state = await room.state();
  while (state.speaking) state = await api.voice({ after: state.version });
  return performance.now();
}

/** Breaks in on a word of the answer. `deed` gives the time at which it began. */
async function interrupt(measure: string, deed: () => Promise<number>): Promise<void> {
  await sleep(sayso[0] + 900 - performance.now());
  await until('a word', 10, () => performance.now() - sayso.at(-1) < 10);
  const [began, hushed] = await Promise.all([deed(), hush()]);
  await sleep(300);
  // The later of the two, so that a pause between words does not pass for the end.
  note(measure, Math.max(hushed, sayso.at(-1)) - began);
}

async function byKey(): Promise<number> {
  const began = performance.now();
  key('keydown');
  return began;
}

const typed = (text: string) => api.do({ text, dryRun: false, at: Date.now() });
// The models are loaded before anything is timed.
void typed(OPEN[0]);
await firstSound();
await typed('stop');

key('keydown');
for (const question of [...OPEN, ...LOOKED_UP]) {
  await room.shows('listening', ({ listening }) => listening);
  await room.play(await say(question));
  key('keyup');
  const source = OPEN.includes(question) ? local : 'the clock';
  note(`end of speech to first audio, from ${source}`, (await firstSound()) - user.at(-1));
  await interrupt('talk key to silence', byKey);
}
key('keyup');

await api.voice({ order: 'listen' });
for (const [round, words] of INTERJECTIONS.entries()) {
  void typed(OPEN[round]);
  await firstSound();
  await interrupt('voice to silence, hands-free', async () => {
    user.length = 0;
    await room.play(await say(words));
    return user[0];
  });
  await sleep(500);
}
await room.close();

console.table(
  Object.entries(figures).map(([measure, times]) => ({
    measure,
    'p50 ms': Math.round(percentile(times, 50)),
    each: times.map(Math.round).join(' '),
  })),
);
