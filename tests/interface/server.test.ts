// The interface's server on a loopback port of its own, with endpoints made for the test.
import { once } from 'node:events';
import { request } from 'node:http';
import * as fc from 'fast-check';
import { BehaviorSubject, finalize } from 'rxjs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { z } from 'zod';
import { call, feed, NO_INPUT } from '../../runtime/api/web/endpoint.ts';
import { serveWeb } from '../../runtime/api/web/server.ts';

const count$ = new BehaviorSubject(0);
const ended: string[] = [];
const server = await serveWeb({
  shout: call(z.string(), (text) => text.toUpperCase()),
  linger: call(NO_INPUT, (_, abandoned) => once(abandoned, 'abort').then(() => ended.push('call'))),
  count: feed(NO_INPUT, () => count$.pipe(finalize(() => ended.push('feed')))),
});
afterAll(server.close);

const keyIn = (address) => new URL(address).hash.replace('#key=', '');
const { origin, host } = new URL(server.address({ once: false }));
const key = keyIn(server.address({ once: false }));

async function dial(secret = key, options = {}) {
  const socket = new WebSocket(`ws://${host}`, secret || [], { origin, ...options });
  onTestFinished(() => socket.terminate());
  const next = async () => JSON.parse((await once(socket, 'message'))[0]);
  const welcome = await next();
  const ask = (message) => (socket.send(JSON.stringify(message)), next());
  return { socket, welcome, next, ask };
}

async function get(path, headers = {}) {
  const [response] = await once(request(origin, { path, headers }).end(), 'response');
  return response.resume();
}

test.for([
  ['no secret', '', {}],
  ['a wrong secret', key.replace(/^./, (first) => (first === 'a' ? 'b' : 'a')), {}],
  ['a part of the secret', key.slice(0, -1), {}],
  ['another page’s origin', key, { origin: 'http://localhost' }],
  ['no origin', key, { origin: undefined }],
  ['another name for the host', key, { headers: { host: 'localhost' } }],
])('a socket with %s is refused', async ([, secret, options]) => {
  await expect(dial(secret, options)).rejects.toThrow('403');
});

test('a ticket lets one page in, and gives it the key', async () => {
  const ticket = keyIn(server.address({ once: true }));
  expect((await dial(ticket)).welcome).toEqual({ key });
  await expect(dial(ticket)).rejects.toThrow('403');
});

test('only the app’s files are served, to its own host, under a strict policy', async () => {
  const { statusCode, headers } = await get('/?window=bar');
  expect(statusCode).toBe(200);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers['content-security-policy']).not.toContain('unsafe');
  expect((await get('/', { host: 'localhost' })).statusCode).toBe(403);
  for (const path of ['/../sayso.js', '/%2e%2e/sayso.js', '//main.js']) {
    expect((await get(path)).statusCode).toBe(404);
  }
});

test('a bad request gets a sentence, and the next is still answered', async () => {
  const { ask } = await dial();
  expect((await ask({ id: 1, name: 'shout', input: 7 })).problem).toContain('expected string');
  expect((await ask({ id: 2, name: 'constructor' })).problem).toBe('There is no such request.');
  expect(await ask({ id: 3, name: 'shout', input: 'hej' })).toEqual({ id: 3, value: 'HEJ' });
});

test('a message over 1 MiB closes the connection', async () => {
  const { socket } = await dial();
  socket.send('x'.repeat(2 ** 20 + 1));
  expect((await once(socket, 'close'))[0]).toBe(1009);
});

test('whatever a page sends, the server goes on serving', async () => {
  const request = fc.record({
    id: fc.integer(),
    name: fc.constantFrom('shout', '__proto__', ''),
    input: fc.jsonValue(),
  });
  const message = fc.oneof(
    fc.uint8Array(),
    fc.json(),
    request.map((each) => JSON.stringify(each)),
  );
  const survives = async (sent) => {
    const { socket } = await dial();
    socket.send(sent);
    socket.close();
    await once(socket, 'close');
  };
  await fc.assert(fc.asyncProperty(message, survives), { seed: 1, numRuns: 60 });
  expect((await (await dial()).ask({ id: 1, name: 'shout', input: 'a' })).value).toBe('A');
});

test('a page that goes ends its feeds and calls, and one that comes starts from the present', async () => {
  const first = await dial();
  first.socket.send(JSON.stringify({ id: 1, name: 'linger' }));
  expect(await first.ask({ id: 2, name: 'count' })).toEqual({ id: 2, value: 0 });
  first.socket.terminate();
  await expect.poll(() => ended.toSorted()).toEqual(['call', 'feed']);

  count$.next(5);
  expect(await (await dial()).ask({ id: 2, name: 'count' })).toEqual({ id: 2, value: 5 });
});
