import { once } from 'node:events';
import { chmodSync, rmSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { z } from 'zod';
import { ConsultantName } from '#vocabulary';
import { LibraryOrder } from '../library/library-order.ts';
import { Observing } from '../agents/observe.ts';
import { LearningOrder } from '../learning/learning-order.ts';
import { DeskOrder } from '../research/desk-order.ts';
import { VoiceOrder } from '../voice/voice-order.ts';
import type { Api } from './api.ts';

const LARGEST_BODY = 2 ** 20;

const Typed = z.object({
  text: z.string(),
  dryRun: z.boolean(),
  at: z.number(),
  to: ConsultantName.optional(),
  agent: z.boolean().optional(),
  unchecked: z.boolean().optional(),
});
const Opening = z.object({ once: z.boolean() });
const Listing = z.object({ limit: z.int().min(1).max(500) });
const Forgettable = z.union([z.object({ task: z.string() }), z.object({ before: z.number() })]);

/** Serves HTTP on a socket that only its owner can reach. The caller holds the journal's lock. */
export async function serveApi(socket: string, api: Api): Promise<{ close(): void }> {
  const routes: Record<string, (request: IncomingMessage) => Promise<unknown>> = {
    '/status': () => api.status(),
    '/do': async (request) => api.do(await bodyOf(request, Typed)),
    '/hear': (request) => api.hear(chunksOf(request), { dryRun: false }),
    '/hear?dry-run': (request) => api.hear(chunksOf(request), { dryRun: true }),
    '/hear-live': (request) => api.hear(chunksOf(request), { dryRun: false, live: true }),
    '/hear-live?dry-run': (request) => api.hear(chunksOf(request), { dryRun: true, live: true }),
    '/voice': async (request) => api.voice(await bodyOf(request, VoiceOrder)),
    '/stop': () => api.stop(),
    '/research': async (request) => api.research(await bodyOf(request, DeskOrder)),
    '/library': async (request) => api.library(await bodyOf(request, LibraryOrder)),
    '/learning': async (request) => api.learning(await bodyOf(request, LearningOrder)),
    '/observe': async (request) => api.observe(await bodyOf(request, Observing)),
    '/history': async (request) => api.history(await bodyOf(request, Listing)),
    '/forget': async (request) => api.forget(await bodyOf(request, Forgettable)),
    '/address': async (request) => api.address(await bodyOf(request, Opening)),
    '/quit': () => api.quit(),
  };

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '', headers } = request;
    const send = (code: number, body: object): void => {
      response.statusCode = code;
      response.end(JSON.stringify(body));
      request.resume();
    };
    // No page can reach a socket, unless the user has put a proxy in front of it.
    if (headers.origin !== undefined || headers.host !== 'localhost') {
      return send(403, { problem: 'Sayso takes no requests from web pages.' });
    }
    const route = method === 'POST' && url.startsWith('/') ? routes[url] : undefined;
    if (!route) return send(404, { problem: 'There is no such request.' });
    try {
      send(200, { value: await route(request) });
    } catch (error) {
      send(400, { problem: (error as Error).message });
    }
  }

  // A client may sit idle between commands, and hold the talk key for as long as it likes.
  const server = createServer({ keepAliveTimeout: 0, requestTimeout: 0 }, answer);
  rmSync(socket, { force: true });
  await once(server.listen(socket), 'listening');
  chmodSync(socket, 0o600);
  return { close: () => void server.close() };
}

/** Giving up on the body must leave the connection open for the answer that says why. */
const chunksOf = (request: IncomingMessage): AsyncIterable<Buffer> =>
  request.iterator({ destroyOnReturn: false });

async function bodyOf<Body>(request: IncomingMessage, schema: z.ZodType<Body>): Promise<Body> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunksOf(request)) {
    if ((size += chunk.length) > LARGEST_BODY) throw new Error('The request is over 1 MiB.');
    chunks.push(chunk);
  }
  try {
    return schema.parse(JSON.parse(Buffer.concat(chunks).toString()));
  } catch (cause) {
    throw new Error('The request is not valid.', { cause });
  }
}
