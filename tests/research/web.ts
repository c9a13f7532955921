// A small web, and Brave Search, on one loopback server.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import type { Network } from '../../actors/research/web/network.ts';

export const KEY = 'BSA-test-key';
/** Only ever a resolver's answer: whatever address is asked for, `connect` dials our own server. */
export const PUBLIC = '93.184.216.34';

type Handler = (response: ServerResponse, request: IncomingMessage) => unknown;

export const html =
  (body: string): Handler =>
  (response) =>
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(body);
export const article = (title: string, ...paragraphs: string[]): Handler =>
  html(`<!doctype html><html><head><title>${title}</title></head><body>
    <nav><a href="/">Home</a></nav><div class="sidebar">Subscribe to our newsletter</div>
    <article>${paragraphs.map((text) => `<p>${text}</p>`).join('')}</article></body></html>`);
export const redirect =
  (location: string, status = 302): Handler =>
  (response) =>
    response.writeHead(status, { location }).end();

/** As in Brave's reference: each header lists the second's window, then the month's. */
export const refusal =
  (status: number, code: string, limits = {}): Handler =>
  (response) =>
    response.writeHead(status, { 'content-type': 'application/json', ...limits }).end(
      JSON.stringify({
        type: 'ErrorResponse',
        error: { id: 'e', status, code, detail: code },
        time: 0,
      }),
    );
export const limits = (limit: string, remaining: string, reset: string) => ({
  'x-ratelimit-limit': limit,
  'x-ratelimit-remaining': remaining,
  'x-ratelimit-reset': reset,
});
export const results =
  (...urls: string[]): Handler =>
  (response) => {
    const listed = urls.map((url) => ({
      title: 'A result',
      url,
      description: 'A <strong>snippet</strong>',
    }));
    const web = urls.length > 0 ? { type: 'search', results: listed } : undefined;
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .end(JSON.stringify({ type: 'search', query: {}, web }));
  };

export async function startWeb() {
  const web = {
    /** By host and path. */
    pages: {} as Record<string, Handler>,
    /** Brave's next answers. After them, it finds nothing. */
    answers: [] as Handler[],
    /** What a name resolves to, at each look-up in turn. The last answer stays. */
    names: {} as Record<string, string[][]>,
    queries: [] as string[],
    visits: [] as string[],
    lookups: [] as string[],
    dialled: [] as string[],
  };

  const server = createServer((request, response) => {
    const url = new URL(request.url!, `http://${request.headers.host}`);
    if (url.pathname !== '/res/v1/web/search') {
      web.visits.push(url.host + url.pathname);
      return (web.pages[url.host + url.pathname] ?? refusal(404, 'NOT_FOUND'))(response, request);
    }
    const query = url.searchParams.get('q') ?? '';
    web.queries.push(query);
    const isValid =
      query &&
      query.length <= 400 &&
      query.split(' ').length <= 50 &&
      Number(url.searchParams.get('count')) <= 20;
    if (request.headers['x-subscription-token'] !== KEY)
      return refusal(422, 'SUBSCRIPTION_TOKEN_INVALID')(response, request);
    return (isValid ? (web.answers.shift() ?? results()) : refusal(422, 'VALIDATION'))(
      response,
      request,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  const network: Network = {
    async resolve(host) {
      web.lookups.push(host);
      const answers = web.names[host] ?? [[PUBLIC]];
      return answers.length > 1 ? answers.shift()! : answers[0]!;
    },
    connect(addresses) {
      web.dialled.push(...addresses);
      return connect(port, '127.0.0.1');
    },
  };
  const endpoint = `http://127.0.0.1:${port}/res/v1/web/search`;
  return Object.assign(web, {
    network,
    endpoint,
    port,
    close: () => server.close().closeAllConnections(),
  });
}
