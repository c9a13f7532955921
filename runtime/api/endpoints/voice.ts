import { from, Observable, switchMap } from 'rxjs';
import { z } from 'zod';
import { LONGEST_TAP_MS } from '../../../native/voice/gestures.ts';
import { Behind } from '../../surfaces/step-aside.ts';
import { VoiceOrder } from '../../voice/voice-order.ts';
import { call, feed, NO_INPUT } from '../web/endpoint.ts';
import type { Parts } from './parts.ts';
import { runSayso } from './run-sayso.ts';

export function voiceEndpoints({ api, home, ready }: Parts) {
  const voice$ = from(ready.then(({ voice }) => voice));
  let heldSince: number | undefined;
  let wasLatched = false;

  return {
    voice: feed(NO_INPUT, () => voice$.pipe(switchMap(({ state$ }) => state$))),
    'voice.order': call(
      VoiceOrder.pick({ order: true }),
      async (order) => void (await api.voice(order)),
    ),

    /** A button is held for as long as this is open. If its page goes, nothing comes of the words. */
    'voice.hold': feed(NO_INPUT, () =>
      voice$.pipe(
        switchMap(
          (voice) =>
            new Observable<never>(() => {
              heldSince = performance.now();
              wasLatched = voice.state().talkKey === 'latched';
              voice.gesture('press');
              return () => {
                if (heldSince !== undefined) voice.gesture('chord');
                heldSince = undefined;
              };
            }),
        ),
      ),
    ),
    /** Says whether the utterance is over: a first tap only latches. */
    'voice.release': call(z.object({ behind: Behind.optional() }), async ({ behind }) => {
      const { voice, surface } = await ready;
      if (heldSince === undefined) return false;
      const isTap = performance.now() - heldSince < LONGEST_TAP_MS;
      const isOver = !isTap || wasLatched;
      if (behind && isOver) await surface.aside.step(behind);
      heldSince = undefined;
      voice.gesture(isTap ? 'tap' : 'release');
      return isOver;
    }),

    /** While this is open, `voice` has the microphone's level, and nothing is transcribed. */
    'voice.meter': feed(NO_INPUT, () =>
      voice$.pipe(switchMap((voice) => new Observable<never>(() => voice.meter()))),
    ),
    'voice.devices': call(NO_INPUT, async () =>
      (await runSayso(home, 'voice', 'devices')).split('\n').filter(Boolean),
    ),
  };
}
