// Sayso on a private desktop with a keyboard, and a microphone that hears what is played.
import { once } from 'node:events';
import { apiOf } from '../../runtime/api/client.ts';
import { findHome } from '../../runtime/home.ts';
import { wavOf } from '../speech/sound.ts';
import { startDesktop } from '../support/desktop.ts';
import { startProduct, until } from '../support/product.ts';

export async function startRoom(voice: object = {}) {
  const desktop = await startDesktop('--audio');
  const product = await startProduct({
    settings: { voice },
    env: { ...desktop.env, SAYSO_MODELS: findHome().models },
  });
  const api = apiOf(findHome(product.home));
  const microphone = async () => JSON.stringify((await api.status()).parts.microphone);
  await until('the microphone', 30, async () => (await microphone()).includes('Using'));

  return {
    desktop,
    product,
    api,
    microphone,
    state: () => api.voice({}),
    async play(samples: Float32Array, sink = 'voice'): Promise<void> {
      // The server holds the whole clip, so a busy machine leaves no gap in it.
      const player = desktop.launch(['paplay', '--latency-msec=20000', `--device=${sink}`]);
      player.stdin.end(wavOf(samples));
      await once(player, 'exit');
    },
    async close(): Promise<void> {
      await product.close();
      await desktop.close();
    },
  };
}
