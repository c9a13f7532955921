// Sayso on a private desktop with a keyboard, and a microphone that hears what is played.
import { once } from 'node:events';
import { wordsOf } from '#contract';
import { apiOf } from '../../runtime/api/client.ts';
import { findHome } from '../../runtime/home.ts';
import type { VoiceState } from '../../runtime/voice/feed.ts';
import { join, silence, wavOf } from '../speech/sound.ts';
import { startDesktop } from '../support/desktop.ts';
import { startProduct, until } from '../support/product.ts';

export const RIGHT_ALT = '108';
// Live sound never falls on the same frames twice. From ljspeech, these are heard alike wherever it falls.
export const SAVE = 'click on the Save button';
export const RENAME = 'change the name to London';
export const CONFIRM = 'yes go ahead';

export async function startRoom(voice: object = {}, settings: object = {}) {
  const desktop = await startDesktop('--audio');
  const product = await startProduct({
    settings: { voice, ...settings },
    env: { ...desktop.env, SAYSO_MODELS: findHome().models },
  });
  const api = apiOf(findHome(product.home));
  const microphone = async () => JSON.stringify((await api.status()).parts.microphone);
  await until('the microphone', 30, async () => (await microphone()).includes('Using'));

  const state = () => api.voice({});
  const shows = (what: string, holds: (now: VoiceState) => boolean) =>
    until(what, 30, async () => holds(await state()));

  async function play(samples: Float32Array, sink = 'voice'): Promise<void> {
    // The server holds the whole clip, so a busy machine leaves no gap in it.
    const player = desktop.launch(['paplay', '--latency-msec=20000', `--device=${sink}`]);
    player.stdin.end(wavOf(samples));
    await once(player, 'exit');
  }

  /** Plays speech, and waits until the last of its words shows. */
  async function saying(words: string, speech: Float32Array, sink?: string): Promise<void> {
    await play(join([speech, silence(200)]), sink);
    await shows(
      'the last word',
      ({ partial }) => wordsOf(partial).at(-1) === wordsOf(words).at(-1),
    );
  }

  /** Does something, and gives the answer that follows. */
  async function answerTo(deed: () => unknown) {
    const { results } = await state();
    await deed();
    await shows('an answer', (now) => now.results > results);
    return (await state()).result!;
  }

  return {
    desktop,
    product,
    api,
    microphone,
    state,
    shows,
    play,
    saying,
    answerTo,
    /** Holds the talk key until the last of the words shows. */
    holding: (words: string, speech: Float32Array, sink?: string) =>
      answerTo(async () => {
        desktop.run('xdotool', 'keydown', RIGHT_ALT);
        await shows('listening', ({ talkKey, listening }) => talkKey === 'held' && listening);
        await saying(words, speech, sink);
        desktop.run('xdotool', 'keyup', RIGHT_ALT);
      }),
    async close(): Promise<void> {
      await product.close();
      await desktop.close();
    },
  };
}
