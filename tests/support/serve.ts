import { once } from 'node:events';
import { readFile } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  server.unref();
  return (server.address() as AddressInfo).port;
}

/** Serves a folder on loopback. It does not keep the process alive. */
export async function serve(root: string): Promise<{ origin: string; server: Server }> {
  const server = createServer((request, response) => {
    const file = path.join(root, new URL(request.url ?? '/', 'http://localhost').pathname);
    const type = TYPES[path.extname(file)];
    const headers = type ? { 'content-type': `${type}; charset=utf-8` } : {};
    readFile(file, (error, body) => response.writeHead(error ? 404 : 200, headers).end(body));
  });
  return { origin: `http://127.0.0.1:${await listen(server)}`, server };
}

export async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), 'close');
  return port;
}
