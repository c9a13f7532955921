import { createLogUpdate } from 'log-update';
import { apiOf } from '../api/client.ts';
import { findHome } from '../home.ts';
import { DESCRIPTIONS } from '../voice/attention.ts';
import type { VoiceState } from '../voice/feed.ts';
import type { VoiceOrder } from '../voice/voice-order.ts';
import { type Output, print, printable, printResult } from './print.ts';

const METER_WIDTH = 20;

export async function order(wanted: VoiceOrder['order'], { json }: Output): Promise<void> {
  const state = await apiOf(findHome()).voice({ order: wanted });
  if (json) console.log(JSON.stringify(state));
  else print([describe(state)]);
}

function describe({ muted, talkKey, handsFree }: VoiceState): string {
  if (muted) return 'The microphone is muted.';
  return talkKey === 'up' ? DESCRIPTIONS[handsFree] : `The talk key is ${talkKey}.`;
}

/** Shows the level, the words as they are heard, and each answer, for as long as Sayso runs. */
export async function watch({ json }: Output): Promise<never> {
  const api = apiOf(findHome());
  const line = createLogUpdate(process.stdout, { showCursor: true });
  let shown = await api.voice({});
  if (json) console.log(JSON.stringify(shown));
  for (;;) {
    const state = await api.voice({ after: shown.version });
    if (json) console.log(JSON.stringify(state));
    else {
      line.clear();
      if (state.result && state.results !== shown.results) {
        if (state.result.heard) print([`heard: ${state.result.heard}`]);
        printResult(state.result, {});
      }
      const meter = '█'.repeat(state.level * METER_WIDTH).padEnd(METER_WIDTH, '░');
      if (state.listening && process.stdout.isTTY) line(`${meter} ${printable(state.partial)}`);
    }
    shown = state;
  }
}

export async function devices(): Promise<void> {
  const names = (await import('../../native/voice/devices.ts')).listDevices();
  if (names.length === 0) throw new Error('No microphone was found.');
  print(names);
}

export async function nameKey(): Promise<void> {
  const { watchKeyboard } = await import('../../native/voice/watch-keyboard.ts');
  await watchKeyboard({
    onKey: ({ key, down }) => down && print([key]),
    onBlind: (blindness) => blindness && console.error(blindness.problem, blindness.remedy),
  });
  console.error('Press keys, pedals or mouse buttons to see their names. Control+C ends this.');
}
