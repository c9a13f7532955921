import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { WebSocketServer } from 'ws';
import { DIST } from '../../home.ts';
import { converse } from './converse.ts';
import { createDoor } from './door.ts';
import type { Endpoint } from './endpoint.ts';

const FOLDER = path.join(DIST, 'ui');
const LARGEST_MESSAGE = 2 ** 20;

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

const HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    ...['script', 'style', 'font', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
    ...['base-uri', 'form-action', 'frame-ancestors'].map((name) => `${name} 'none'`),
    // Text can then never become markup or script, whatever the page's code does.
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
  ].join('; '),
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

export interface WebServer {
  /** The secret is in the fragment, so it is in no request. With `once`, it is a ticket. */
  address(options: { once: boolean }): string;
  close(): void;
}

/**
 * Serves the interface on a random loopback port. Its files are only code; all that is the user's
 * passes over a WebSocket, which takes the secret. A cookie would reach every port of this host.
 */
export async function serveWeb(endpoints: Record<string, Endpoint>): Promise<WebServer> {
  const door = createDoor();
  const files = new Set(readdirSync(FOLDER));
  const server = createServer(serveFile);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const origin = `http://${host}`;

  async function serveFile(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const name = request.url?.slice(1).split('?')[0] || 'index.html';
    const refuse = (code: number): void => void response.writeHead(code, HEADERS).end();
    // Another name for this address is a page that has rebound its own.
    if (request.headers.host !== host) return refuse(403);
    if (request.method !== 'GET' || !files.has(name)) return refuse(404);
    const headers = { ...HEADERS, 'content-type': TYPES[path.extname(name)] ?? 'text/plain' };
    await readFile(path.join(FOLDER, name)).then(
      (body) => response.writeHead(200, headers).end(body),
      () => refuse(404),
    );
  }

  const pages = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE });
  server.on('upgrade', (request, socket, head) => {
    const { headers } = request;
    const isOurs = headers.host === host && headers.origin === origin;
    // The subprotocol is the one header of a WebSocket that a page can set.
    if (isOurs && door.admits(headers['sec-websocket-protocol'] ?? '')) {
      pages.handleUpgrade(request, socket, head, (page) => converse(page, door.key, endpoints));
    } else {
      socket.on('error', () => socket.destroy()).end('HTTP/1.1 403 Forbidden\r\n\r\n');
    }
  });

  return {
    address: (options) => `${origin}/#key=${options.once ? door.ticket() : door.key}`,
    close() {
      for (const page of pages.clients) page.terminate();
      server.close().closeAllConnections();
    },
  };
}
