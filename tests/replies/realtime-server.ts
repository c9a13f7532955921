// OpenAI's Realtime API over WebSocket, as its reference describes it.
import { once } from 'node:events';
import { type WebSocket, WebSocketServer } from 'ws';

export const KEY = 'sk-test';

export const saying = (transcript: string, seconds = 0.2) => ({
  seconds,
  item: { type: 'message', role: 'assistant', content: [{ type: 'output_audio', transcript }] },
});

export const calling = (args: unknown, name = 'command') => ({
  item: {
    type: 'function_call',
    name,
    arguments: typeof args === 'string' ? args : JSON.stringify(args),
  },
});

/**
 * Each response is the next of `script`: a list of items, or a function of the socket. One with
 * `endless` among its items goes on until it is cancelled.
 */
export async function startRealtimeServer() {
  const server = new WebSocketServer({
    host: '127.0.0.1',
    port: 0,
    path: '/v1/realtime',
    verifyClient: ({ req }) => req.headers.authorization === `Bearer ${KEY}`,
  });
  await once(server, 'listening');
  const received = [];
  const script = [];
  let ids = 0;

  server.on('connection', (socket: WebSocket) => {
    const send = (type: string, body: object) =>
      socket.send(JSON.stringify({ type, event_id: `event_${ids++}`, ...body }));
    const refuse = (code: string) =>
      send('error', { error: { type: 'invalid_request_error', code, message: code } });
    let buffered = 0;
    let active;

    function done(status: string, details?: object): void {
      send('response.done', { response: { ...active, status, status_details: details } });
      active = undefined;
    }

    function respond(next): void {
      active = { id: `resp_${ids++}`, output: [] };
      send('response.created', { response: { ...active, status: 'in_progress' } });
      if (typeof next === 'function') return next({ socket, done, refuse });
      for (const { item, seconds } of next.filter((each) => each !== 'endless')) {
        const id = `item_${ids++}`;
        active.output.push({ ...item, id, ...(item.name && { call_id: `call_${id}` }) });
        if (!seconds) continue;
        const delta = Buffer.alloc(seconds * 48_000).toString('base64');
        send('response.output_audio.delta', { response_id: active.id, item_id: id, delta });
      }
      if (!next.includes('endless')) done('completed');
    }

    const handlers = {
      'input_audio_buffer.append': ({ audio }) => (buffered += Buffer.from(audio, 'base64').length),
      'input_audio_buffer.commit': () =>
        buffered < 4800 ? refuse('input_audio_buffer_commit_empty') : (buffered = 0),
      'response.create': () =>
        active ? refuse('conversation_already_has_active_response') : respond(script.shift()),
      'response.cancel': () =>
        active
          ? done('cancelled', { type: 'cancelled', reason: 'client_cancelled' })
          : refuse('response_cancel_not_active'),
    };
    socket.on('message', (data) => {
      const event = JSON.parse(String(data));
      received.push(event);
      handlers[event.type]?.(event);
    });
    send('session.created', { session: { type: 'realtime' } });
  });

  const eventsOf = (wanted: string) => received.filter(({ type }) => type === wanted);
  return {
    url: `ws://127.0.0.1:${server.address().port}/v1`,
    script,
    eventsOf,
    outcomes: () => eventsOf('conversation.item.create').map(({ item }) => JSON.parse(item.output)),
    close(): void {
      for (const client of server.clients) client.terminate();
      server.close();
    },
  };
}
