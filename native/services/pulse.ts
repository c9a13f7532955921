import type { CallOf } from '#vocabulary';
import { run } from './run.ts';
import { levelOf, type Service, switchOf } from './service.ts';

const OUTPUT = '@DEFAULT_SINK@';

/** The volume under PulseAudio, or under PipeWire, which answers the same program. */
export const pulseVolume: Service<CallOf<'volume'>> = {
  async read() {
    const [volume, mute] = await Promise.all([
      run('pactl', ['get-sink-volume', OUTPUT]),
      run('pactl', ['get-sink-mute', OUTPUT]),
    ]);
    const percent = Number(/(\d+)%/.exec(volume)?.[1] ?? 0);
    const controls = [levelOf('volume', percent), switchOf('muted', mute.endsWith('yes'))];
    return { title: 'Sound', controls };
  },
  perform: ({ to }) =>
    typeof to === 'number'
      ? run('pactl', ['set-sink-volume', OUTPUT, `${to}%`])
      : run('pactl', ['set-sink-mute', OUTPUT, to === 'mute' ? '1' : '0']),
};
