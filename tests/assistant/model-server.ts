// A server that speaks Chat Completions as OpenAI documents it, and says what it is told to.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Received {
  url: URL;
  headers: IncomingMessage['headers'];
  body: string;
}

/** Serves on loopback until it is closed, and keeps what it was sent. */
export async function listen(answer: (request: Received, response: ServerResponse) => unknown) {
  const received: Received[] = [];
  const server = createServer(async (request, response) => {
    const url = new URL(request.url!, 'http://localhost');
    received.push({ url, headers: request.headers, body: await text(request) });
    await answer(received.at(-1)!, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    received,
    close: () => server.close().closeAllConnections(),
  };
}

export const sendJson = (response: ServerResponse, status: number, body: unknown, headers = {}) =>
  response
    .writeHead(status, { 'content-type': 'application/json', ...headers })
    .end(JSON.stringify(body));

export function sendChunk(response: ServerResponse, content?: string): void {
  if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
  const choice = {
    index: 0,
    delta: { content },
    finish_reason: content === undefined ? 'stop' : null,
  };
  response.write(
    `data: ${JSON.stringify({ object: 'chat.completion.chunk', choices: [choice] })}\n\n`,
  );
  if (content === undefined) response.end('data: [DONE]\n\n');
}

export const sendCompletion = (response: ServerResponse, content: string | null) =>
  sendJson(response, 200, {
    object: 'chat.completion',
    choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason: 'stop' }],
  });

export interface Script {
  /** The pieces of a reply. */
  chat?(messages: { role: string; content: string }[]): Iterable<string> | AsyncIterable<string>;
  /** A place in `options`. */
  choose?(options: string[]): number | Promise<number>;
}

/** `script` may be changed while it serves. */
export async function modelServer(script: Script) {
  const server = await listen(async ({ body }, response) => {
    const { stream, messages } = JSON.parse(body);
    if (stream) {
      for await (const piece of script.chat!(messages)) sendChunk(response, piece);
      return sendChunk(response);
    }
    const options = messages[0].content.match(/(?<=^\d+\. ).*/gm);
    return sendCompletion(
      response,
      JSON.stringify({ option: (await script.choose!(options)) + 1 }),
    );
  });
  const language = { use: 'server', server: { url: `${server.origin}/v1`, model: 'scripted' } };
  return { ...server, settings: { language } };
}
