import type {
  Microphone,
  MicrophoneMode,
  MicrophoneNotice,
} from '../../native/voice/microphone.ts';
import type { Context } from '../context.ts';
import { type Child, startChild } from '../processes/child.ts';
import type { Listener } from './listener.ts';

const PART = 'microphone';

/** The microphone's process, which starts the first time that it is wanted. */
export function startMicrophone(
  context: Pick<Context, 'health' | 'log' | 'settings'>,
  listener: Pick<Listener, 'audio' | 'interrupted'>,
): Microphone & { close(): Promise<void> } {
  const { health, log, settings } = context;
  let chosen = settings.voice.microphone;
  let child: Child<Microphone> | undefined;
  let mode: MicrophoneMode = 'shut';
  let state: 'unknown' | 'working' | 'lost' = 'unknown';

  function onNotice(notice: MicrophoneNotice): void {
    if (notice.kind === 'audio') return listener.audio(notice.samples);
    if (notice.kind === 'opened') {
      const missing = notice.standIn ? `“${chosen}” is not connected. ` : '';
      const verb = state === 'lost' ? 'Resumed on' : 'Using';
      state = 'working';
      return health.report(PART, { state: 'ok', note: `${missing}${verb} ${notice.name}.` });
    }
    if (notice.kind === 'dead') {
      state = 'lost';
      return child?.restart();
    }
    // Someone who only types has no need of one.
    if (state === 'unknown' && mode !== 'live') {
      return health.report(PART, { state: 'ok', note: 'No microphone was found.' });
    }
    state = 'lost';
    health.report(PART, {
      state: 'needs_attention',
      problem: 'No microphone can be opened.',
      remedy: 'Connect one: `sayso voice devices` lists those that are found.',
    });
    listener.interrupted();
  }

  // If the process has ended, `onReady` tells its successor.
  const tell = (): void =>
    void child?.call('set', mode).catch((err: unknown) => log.warn({ err }, 'no microphone mode'));

  const start = (): Child<Microphone> =>
    startChild<Microphone, MicrophoneNotice>(context, {
      name: PART,
      args: chosen ? [chosen] : [],
      hungAfterMs: 8000,
      onNotice,
      onReady: tell,
      onExit: listener.interrupted,
    });

  return {
    set(next) {
      const isOther = chosen !== settings.voice.microphone;
      if (next === mode && !isOther) return;
      [mode, chosen] = [next, settings.voice.microphone];
      if (child && !isOther) return tell();
      void child?.close();
      child = start();
    },
    close: async () => child?.close(),
  };
}
