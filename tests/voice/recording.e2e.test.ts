// From a recording to a changed page, through the command line. The page is the judge.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { WaveFile } from 'wavefile';
import { descendantsOf } from '../runtime/counter.ts';
import { join, pcmOf, silence, speaker, wavHeader, wavOf } from '../speech/sound.ts';
import { serve, startProduct, until } from '../support/product.ts';

const say = speaker('ljspeech');
let product, page, origin;

beforeAll(async () => {
  await say('check Product news');
  ({ origin } = await serve(path.join(import.meta.dirname, 'pages')));
  product = await startProduct();
  page = await product.openBrowser();
});
beforeEach(() => page.goto(`${origin}/mail.html`));
afterAll(() => product.close());

function fileOf(bytes) {
  const file = path.join(product.home, 'recording.wav');
  writeFileSync(file, bytes);
  return file;
}

const hear = async (words) => product.hear(fileOf(wavOf(await say(words))));
const clicks = () => page.evaluate('clicks.map(({ name }) => name)');
const parts = async () => (await product.status()).parts;

/** Streams the words, as if the key were held, until they are `shown`. */
async function hold(words, shown = /./) {
  const child = product.launch(['do', '--json', '--audio', '-']);
  const output = text(child.stdout);
  child.stdin.write(Buffer.concat([wavHeader(), pcmOf(join([await say(words), silence(200)]))]));
  // Only audio that comes at the pace of speech is decoded ahead.
  await until(`${shown} to show`, 30, async () => {
    child.stdin.write(pcmOf(silence(32)));
    return shown.test(JSON.parse((await product.run('voice', 'rest', '--json')).stdout).partial);
  });
  return { child, release: async () => (child.stdin.end(), JSON.parse(await output)) };
}

test('a spoken command ticks the box, and replays from the journal', async () => {
  const result = await hear('check Product news');

  expect(await page.isChecked('#news')).toBe(true);
  expect(await page.isChecked('#digest')).toBe(false);
  expect(result.status).toBe('verified');
  expect((await product.run('replay', result.task)).code).toBe(0);
});

test('a sequence in 24-bit stereo at 48 kHz is heard alike', async () => {
  const samples = Array.from(await say('put Oslo in the shipping city, then click Save'));
  const wav = new WaveFile();
  wav.fromScratch(2, 16_000, '32f', [samples, samples]);
  wav.toSampleRate(48_000);
  wav.toBitDepth('24');

  await product.hear(fileOf(wav.toBuffer()));

  expect(await page.inputValue('#city')).toBe('Oslo');
  expect(await clicks()).toEqual(['Save']);
});

test('nothing acts or is journaled before the release', async () => {
  const journal = async () => (await product.run('journal', 'list', '--json')).stdout;
  const before = await journal();

  const { release } = await hold('click Download invoice', /download invoice/i);
  expect((await product.status()).state).toBe('listening');
  expect([await clicks(), await journal()]).toEqual([[], before]);
  await release();

  expect(await clicks()).toEqual(['Download invoice']);
});

test('a sender that dies has released nothing', async () => {
  const { child } = await hold('click Save');

  child.kill('SIGKILL');
  await once(child, 'exit');
  await until('the end of listening', 30, async () => (await product.status()).state === 'ready');
  await hear('check Product news');

  expect(await clicks()).toEqual([]);
});

test('a stop while the key is held stops what is being said', async () => {
  const { release } = await hold('click Save');

  expect((await hear('stop')).status).toBe('stopped');

  expect((await release()).status).toBe('stopped');
  expect(await clicks()).toEqual([]);
});

test('a name that is absent does not become the one on screen, even if the vocabulary has it', async () => {
  writeFileSync(path.join(product.home, 'vocabulary.json'), '{"words": ["Maria"]}');

  for (const words of ['click Remove Marian', 'click Remove Mario']) await hear(words);

  expect(await clicks()).toEqual([]);
});

test('the vocabulary is read afresh, and a mistake in it is named but silences nothing', async () => {
  const file = path.join(product.home, 'vocabulary.json');

  writeFileSync(file, '{"replacement": {}}');
  expect((await hear('stop')).status).toBe('stopped');
  expect((await parts()).vocabulary.problem).toMatch(/vocabulary\.json has a mistake/);
  const { stdout } = await product.run('doctor');
  expect(stdout).toMatch(/failed +vocabulary/);
  expect(stdout).not.toContain('"replacement"');
  writeFileSync(file, '{"replacements": {"my home town": "Tromsø", "my hometown": "Tromsø"}}');
  await hear('put my home town in the shipping city');

  expect(await page.inputValue('#city')).toBe('Tromsø');
  expect((await product.status()).state).toBe('ready');
});

test('silence is refused, with nothing heard', async () => {
  const result = await product.hear(fileOf(wavOf(silence(1500))));

  expect(result).toMatchObject({ status: 'refused', heard: '' });
});

test.each([
  ['an empty file', async () => '', 'The recording is empty.'],
  [
    'a large file of text',
    async () => 'words '.repeat(1e6),
    'This is not a WAV recording: convert it to WAV first.',
  ],
  [
    'a truncated command',
    async () => wavOf(join([await say('click Save'), silence(900)])).subarray(0, -9000),
    'The recording is cut short, so nothing was done.',
  ],
])('%s gets one sentence', async (_, bytes, sentence) => {
  const { code, stderr } = await product.run('do', '--audio', fileOf(await bytes()));

  expect([code, stderr.trim(), await clicks()]).toEqual([1, sentence, []]);
});

test('if the speech process dies, the user is told what was lost, and it comes back', async () => {
  const { release } = await hold('click Save');
  const family = descendantsOf((await product.status()).pid);

  process.kill(family.find(({ command }) => /^\S*node .*speech\.js/.test(command)).pid, 'SIGKILL');

  expect(await release()).toMatchObject({
    status: 'failed',
    message: expect.stringMatching(/was lost/),
  });
  await until('the restart', 30, async () => (await parts()).speech.state === 'ok');
  await hear('check Product news');
  expect([await page.isChecked('#news'), await clicks()]).toEqual([true, []]);
});
