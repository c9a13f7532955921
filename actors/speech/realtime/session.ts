import { once } from 'node:events';
import OpenAI from 'openai';
import { OpenAIRealtimeWS } from 'openai/realtime/ws';
import type {
  RealtimeClientEvent,
  RealtimeResponse,
  RealtimeServerEvent,
  RealtimeSessionCreateRequest,
} from 'openai/resources/realtime/realtime';

export interface Account {
  url: string;
  key: string;
  model: string;
}

/** One connection to the Realtime API, which holds one conversation. */
export interface Session {
  send(event: RealtimeClientEvent): void;
  /** Asks for a response, and gives it whole. One that `signal` cancels ends early. */
  respond(
    onAudio: (item: string, bytes: Buffer) => void,
    signal: AbortSignal,
  ): Promise<RealtimeResponse>;
  isOpen(): boolean;
  close(): void;
}

/** The longest that the server may send nothing while it is awaited. */
const PATIENCE_MS = 30_000;
/** A cancel that crosses the end of its response gets this error, which does no harm. */
const TOO_LATE = 'response_cancel_not_active';

export async function openSession(
  { url, key, model }: Account,
  session: RealtimeSessionCreateRequest,
): Promise<Session> {
  const realtime = new OpenAIRealtimeWS(
    { model, options: { handshakeTimeout: PATIENCE_MS } },
    new OpenAI({ apiKey: key, baseURL: url }),
  );
  const { socket } = realtime;
  let waiting: PromiseWithResolvers<RealtimeResponse> | undefined;

  /** After a fault the two ends may not agree on the conversation, so it is over. */
  function fail(problem: string): void {
    waiting?.reject(new Error(problem));
    socket.terminate();
  }
  realtime.on(
    'error',
    ({ error, message }) => error?.code !== TOO_LATE && fail(error?.message ?? message),
  );
  realtime.on('response.done', ({ response }) => waiting?.resolve(response));
  socket.on('close', () => fail('The connection closed.'));

  await once(socket, 'open');
  realtime.send({ type: 'session.update', session });

  return {
    send: (event) => realtime.send(event),
    async respond(onAudio, signal) {
      const silence = setTimeout(() => fail('No answer came.'), PATIENCE_MS);
      const cancel = (): void => realtime.send({ type: 'response.cancel' });
      function onEvent(event: RealtimeServerEvent): void {
        silence.refresh();
        if (event.type !== 'response.output_audio.delta') return;
        onAudio(event.item_id, Buffer.from(event.delta, 'base64'));
      }
      const { promise } = (waiting = Promise.withResolvers());
      realtime.on('event', onEvent);
      signal.addEventListener('abort', cancel);
      realtime.send({ type: 'response.create' });
      try {
        return await promise;
      } finally {
        clearTimeout(silence);
        realtime.off('event', onEvent);
        signal.removeEventListener('abort', cancel);
      }
    },
    isOpen: () => socket.readyState === socket.OPEN,
    close: () => socket.terminate(),
  };
}
