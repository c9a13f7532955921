import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setImmediate as pause } from 'node:timers/promises';
import pino from 'pino';
import type { Delivery } from '#contract';
import type { Observation, TaskEvent } from '#vocabulary';
import { eventOf } from '../../../actors/executor/index.ts';
import { type Call, ToExtension } from '../../../extension/protocol.ts';
import { findHome } from '../../home.ts';
import { startBrowserSurface } from '../../surfaces/browser.ts';
import { createUnframer, frame } from '../../surfaces/browser/framing.ts';
import type { Understudy } from '../understudy.ts';
import { deliverAgain, observeAgain } from './extension.ts';

/** The real Chrome adapter on a socket of its own, and behind that the extension's own service worker. */
export async function stageBrowser(): Promise<{ understudy: Understudy; close(): Promise<void> }> {
  const home = findHome(mkdtempSync(path.join(tmpdir(), 'sayso-replay-')));
  const adapter = await startBrowserSurface({ home, log: pino({ enabled: false }) });
  const unframe = createUnframer();
  let received: Call[] = [];
  let reply: unknown;
  let screen: Observation | undefined;

  const extension = connect(home.socket('browser')).on('data', (chunk: Buffer) => {
    for (const { id, call } of unframe(chunk).map((message) => ToExtension.parse(message))) {
      received.push(call);
      extension.write(frame({ type: 'answer', id, answer: reply }) ?? '');
    }
  });
  extension.write(frame({ type: 'presence', presence: { inFront: true, headless: true } })!);
  while (!adapter.connected()) await pause();

  async function play(
    call: Call,
    answer: unknown,
    ask: () => Promise<TaskEvent>,
  ): Promise<TaskEvent[]> {
    [received, reply] = [[], answer];
    const event = await ask();
    const expected = ToExtension.shape.call.parse(call);
    if (JSON.stringify(received) === JSON.stringify([expected])) return [event];
    return [{ type: 'actor.failed', reason: 'The extension was not sent exactly that, once.' }];
  }

  const understudy: Understudy = async (request, events) => {
    const [recorded] = events;
    screen = events.find((event) => event.type === 'surface.observed')?.observation ?? screen;
    if (request.to === 'look' && recorded?.type === 'surface.observed') {
      if (recorded.observation.surface !== 'browser') return undefined;
      const look = request.body;
      return play(
        { method: 'observe', look },
        await observeAgain(look, recorded.observation),
        async () => ({
          type: 'surface.observed',
          observation: await adapter.observe(look),
        }),
      );
    }
    const delivery = recorded && deliveryIn(recorded);
    if (request.to !== 'act' || request.body.surface !== 'browser' || !delivery) return undefined;
    const order = request.body;
    // A refusal came of a change after the observation, which nobody recorded.
    const isStaged = delivery.status === 'delivered' && screen?.document === order.document;
    const answer = isStaged && screen ? await deliverAgain(order, screen) : delivery;
    return play({ method: 'act', order }, answer, async () =>
      eventOf(await adapter.act(order, new AbortController().signal)),
    );
  };

  async function close(): Promise<void> {
    extension.destroy();
    await adapter.close();
    rmSync(home.root, { recursive: true });
  }
  return { understudy, close };
}

function deliveryIn(event: TaskEvent): Delivery | undefined {
  if (event.type === 'action.delivered') return { status: 'delivered' };
  if (event.type === 'action.unknown') return { status: 'unknown', reason: event.reason };
  if (event.type !== 'action.refused') return undefined;
  return { status: 'refused', reason: event.reason, stale: event.stale };
}
