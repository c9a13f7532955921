import { distance } from 'fastest-levenshtein';
import { beforeAll, expect, test } from 'vitest';
import { wordsOf } from '#contract';
import { loadSpeech } from '../../actors/speech/load-speech.ts';
import { folderOf, MODELS } from '../../runtime/models/catalogue.ts';
import { ensureModels } from '../../runtime/models/ensure-models.ts';
import { hiss, join, pcmOf, silence, speaker, wavHeader } from './sound.ts';

const say = speaker('ljspeech');
const plain = (text) => wordsOf(text).join(' ');
let speech;

beforeAll(async () => {
  await ensureModels();
  speech = await loadSpeech({
    speech: folderOf(MODELS.speech),
    voiceActivity: folderOf(MODELS.voiceActivity),
  });
});

/** Opens a recording. The result sends it samples, 32 ms at a time, and gives every answer. */
function open({ format = 'pcm', pauseMs, afterReply, ...words } = {}) {
  const recording = crypto.randomUUID();
  let opening = {
    format,
    pauseMs,
    afterReply,
    vocabulary: { words: [], replacements: {}, ...words },
  };
  return async (samples, stage = 'more', piece = 512, speaking = false) => {
    const answers = [];
    for (let at = 0; at < Math.max(1, samples.length) && !answers.at(-1)?.over; at += piece) {
      const header = opening && format !== 'pcm' ? [wavHeader()] : [];
      const audio = Buffer.concat([...header, pcmOf(samples.subarray(at, at + piece))]).toString(
        'base64',
      );
      answers.push(await speech.hear({ recording, opening, audio, stage, speaking }));
      opening = undefined;
    }
    return answers;
  };
}

const hear = async (samples, options) =>
  (await open(options)(samples, 'ended', 1e9))[0].finished[0];

test('words are heard from the first instant to the last', async () => {
  expect(plain((await hear(await say('check Product news'))).text)).toBe('check product news');
});

test('a very quiet recording is heard alike', async () => {
  const quiet = (await say('check Product news')).map((sample) => sample / 30);

  expect(plain((await hear(quiet)).text)).toBe('check product news');
});

test('a "stop" of a third of a second is heard', async () => {
  const word = await say('stop');
  const step = word.length / 5300;
  const brief =
    word.length > 5300 ? silence(331.25).map((_, at) => word[Math.floor(at * step)]) : word;

  expect(plain((await hear(brief)).text)).toBe('stop');
});

test.each([
  ['silence', silence(2000)],
  ['no samples', silence(0)],
  ['hiss', hiss(2000, 0.3)],
  [
    'clicks, as of typing',
    hiss(3000, 0.8).map((sample, at) => sample * Math.exp(-(at % 2900) / 60)),
  ],
  ['a hum', silence(2000).map((_, at) => Math.sin(at / 25) / 2)],
])('%s gives no words', async (_, samples) => {
  expect((await hear(samples)).text).toBe('');
});

test('words show while they are spoken, and are settled before the key comes up', async () => {
  const send = open();

  const during = await send(await say('put Oslo in the shipping city, then save'));
  const [after] = (await send(silence(160))).slice(-1);
  const [released] = await send(silence(0), 'released');

  expect(during.map(({ partial }) => plain(partial))).toContainEqual(
    expect.stringMatching(/^put oslo(?!.*save)/),
  );
  expect(after.settled).toBe(true);
  expect(released).toMatchObject({ over: true, finished: [{ text: after.partial }] });
  expect(plain(after.partial)).toBe('put oslo in the shipping city then save');
});

test('a key released during the last word waits for that word, and no longer', async () => {
  const words = await say('open the monthly reports');
  const send = open();

  await send(words.subarray(0, -5000));
  const tail = await send(join([words.subarray(-5000), silence(2000)]), 'released');

  expect(plain(tail.at(-1).finished[0].text)).toBe('open the monthly reports');
  expect(tail.length * 512).toBeLessThan(5000 + silence(250).length);
});

test('a long pause with the key held loses nothing', async () => {
  const words = join([
    await say('open the settings'),
    silence(20_000),
    await say('and then close the window'),
  ]);

  expect(plain((await hear(words)).text)).toBe('open the settings and then close the window');
});

test('hands-free, each long pause ends an utterance and a short one does not', async () => {
  const [first, second, third] = await Promise.all(
    ['scroll down', 'open the settings', 'and then close the window'].map(say),
  );
  const sound = join([
    silence(900),
    first,
    silence(900),
    second,
    silence(300),
    third,
    silence(900),
  ]);

  const answers = await open({ pauseMs: 600 })(sound, 'more', 4096);

  expect(answers.flatMap(({ finished }) => finished.map(({ text }) => plain(text)))).toEqual([
    'scroll down',
    'open the settings and then close the window',
  ]);
});

test('a reply from a loudspeaker is not heard, but a louder voice breaks in', async () => {
  const reply = (await say('open the settings and then close the window')).map((one) => one / 8);
  const user = await speaker('john')('show me the monthly report');
  const send = open({ pauseMs: 600 });

  const alone = await send(join([reply, reply]), 'more', 512, true);
  const during = await send(user.subarray(0, 4096), 'more', 512, true);
  const after = await send(join([user.subarray(4096), silence(900)]), 'more', 4096);

  expect(alone.filter(({ voiced, partial }) => voiced || partial !== '')).toEqual([]);
  expect(during.some(({ voiced }) => voiced)).toBe(true);
  expect(after.flatMap(({ finished }) => finished)).toEqual([
    expect.not.objectContaining({ echo: true }),
  ]);
  expect(plain(after.flatMap(({ finished }) => finished)[0].text)).toMatch(
    /me the monthly report$/,
  );
});

test('the end of a reply that the talk key cut short is marked as an echo', async () => {
  const tail = (await say('say confirm')).subarray(-8000);

  expect(await hear(join([tail, silence(500)]), { afterReply: true })).toMatchObject({
    echo: true,
  });
});

test('a long dictation loses nothing at its joins', async () => {
  const letter =
    'Thank you for the long letter that you sent last week, which reached us on the morning after the storm had passed. The garden lost two of its apple trees, but the house is dry and everyone is well. When you come in the spring we should walk along the river to the old mill, and then take the early train to the coast, where my brother has opened a small shop that sells maps and books about ships. Please write again soon and tell us how the children like their new school.';

  const { text } = await hear(await say(letter));

  expect(wordsOf(text)).toHaveLength(wordsOf(letter).length);
  expect(distance(plain(text), plain(letter))).toBeLessThan(4);
});

test('a recording is refused once it passes ten minutes', async () => {
  await expect(open()(silence(601_000), 'more', 1e6)).rejects.toThrow('at most 10 minutes');
});

test('the vocabulary respells and replaces, and leaves other words alone', async () => {
  const words = ['Katelyn', 'Will'];
  const written = async (text) =>
    hear(await say(text), { words, replacements: { 'my address': '1 Mill Lane' } });

  expect(await written('send it to Katelyn')).toMatchObject({
    text: expect.stringContaining('Katelyn'),
    plain: expect.not.stringContaining('Katelyn'),
  });
  expect((await written('I will put my address on it')).text).toMatch(
    /^I will put 1 Mill Lane on it/,
  );
});

/** Hears the words, and gives a way to ask what else they may have been. */
async function doubting(words) {
  const { doubt } = await hear(join([silence(100), await say(words), silence(150)]));
  return async (query) =>
    (await speech.reconsider({ doubt, within: 7, ...query })).map(({ text }) => plain(text));
}

test('a second hearing finds expected words, but only where the sound allows', async () => {
  const reconsider = await doubting('night');

  expect(await reconsider({ expected: ['knight', 'delete'] })).toContain('knight');
  expect(await reconsider({ expected: ['delete'] })).not.toContain('delete');
  expect(await reconsider({ phrases: ['Knight', 'Start listening'] })).toEqual(['knight']);
});

test('it mends two words at once', async () => {
  const reconsider = await doubting('archive the lamp');

  expect(await reconsider({ expected: ['archive', 'lamp'] })).toContain('archive the lamp');
});

test('it never changes a name that is heard alike at every speed', async () => {
  const reconsider = await doubting('click Remove Marian');

  expect(await reconsider({ expected: ['remove', 'maria'], within: 20 })).not.toContain(
    'click remove maria',
  );
});

test.each(['show me the monthly report', 'show me the monthly reports'])(
  'a stream that ends with the last sound of “%s” loses none of it',
  async (words) => {
    const send = open({ format: 'live-wav' });

    await send(await say(words));
    const [{ finished }] = await send(silence(0), 'ended');

    expect(plain(finished[0].text)).toBe(words);
  },
);

test('audio for a recording that this process never opened is refused', async () => {
  const request = { recording: 'from before a restart', audio: '', stage: 'ended' };

  await expect(speech.hear(request)).rejects.toThrow('was lost');
});
