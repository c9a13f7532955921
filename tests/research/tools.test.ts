import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:https';
import { connect } from 'node:net';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { read } from '../../actors/library/formats/read.ts';
import { searchBrave } from '../../actors/research/web/brave.ts';
import { fetchPage } from '../../actors/research/web/fetch-page.ts';
import { isPublic } from '../../actors/research/web/guard.ts';
import { SYSTEM_NETWORK } from '../../actors/research/web/network.ts';
import { article, html, KEY, limits, PUBLIC, redirect, refusal, results, startWeb } from './web.ts';

let web;
beforeEach(async () => void (web = await startWeb()));
afterEach(() => web.close());

const never = new AbortController().signal;

describe('fetching a page', () => {
  const get = (url, terms = {}) =>
    fetchPage(url, { network: web.network, allows: () => true, signal: never, ...terms });

  test('gives its article, after redirects and unpacking, and sends no cookie back', async () => {
    const text = 'The lighthouse was built in 1874, and is 41 metres tall. '.repeat(12).trim();
    web.pages['a.test/old'] = (response) =>
      response.writeHead(301, { location: '/new', 'set-cookie': 'id=1' }).end();
    web.pages['a.test/new'] = (response, request) =>
      article(
        'Skerry Light',
        text,
        `Cookie: ${request.headers.cookie}.`,
      )(
        {
          writeHead: (status, headers) => ({
            end: (body) =>
              response
                .writeHead(status, { ...headers, 'content-encoding': 'gzip' })
                .end(gzipSync(body)),
          }),
        },
        request,
      );
    const page = await get('http://a.test/old');
    expect(page.path).toBe('http://a.test/new');
    expect(await read(page)).toEqual({
      title: 'Skerry Light',
      passages: [{ text }, { text: 'Cookie: undefined.' }],
    });
  });

  test.for([
    '127.0.0.1',
    '127.1',
    '0x7f.1',
    '2130706433',
    '0.0.0.0',
    '10.1.2.3',
    '172.16.0.1',
    '192.168.1.1',
    '169.254.0.1',
    '100.64.0.1',
    '224.0.0.1',
    '[::1]',
    '[::]',
    '[fd00::1]',
    '[fe80::1]',
    '[::ffff:10.0.0.1]',
    '[::10.0.0.1]',
    '[64:ff9b::a00:1]',
    '[2002:a00:1::]',
  ])('refuses %s, directly and by a redirect', async (host) => {
    await expect(get(`http://${host}/`)).rejects.toMatchObject({ failure: 'private_address' });
    web.pages['a.test/'] = redirect(`http://${host}/`);
    await expect(get('http://a.test/')).rejects.toMatchObject({ failure: 'private_address' });
    expect(web.dialled).toEqual([PUBLIC]);
  });

  test.for([[['127.0.0.1']], [[PUBLIC, '10.0.0.1']], [['::ffff:127.0.0.1']], [[]]])(
    'refuses a name that resolves to %j',
    async ([addresses]) => {
      web.names['a.test'] = [addresses];
      await expect(get('http://a.test/')).rejects.toMatchObject({ failure: 'private_address' });
      expect(web.dialled).toEqual([]);
    },
  );

  test('connects to the address that it checked, and checks again when a name has changed', async () => {
    web.names['a.test'] = [[PUBLIC], ['127.0.0.1']];
    web.pages['a.test/'] = redirect('/inside');
    await expect(get('http://a.test/')).rejects.toMatchObject({ failure: 'private_address' });
    expect(web).toMatchObject({
      lookups: ['a.test', 'a.test'],
      dialled: [PUBLIC],
      visits: ['a.test/'],
    });
  });

  test('no address of a private range is public, however it is written', () => {
    const ranges = fc.constantFrom([10], [127], [0], [192, 168], [169, 254], [172, 16], [172, 31]);
    const rest = fc.array(fc.nat(255), { minLength: 3, maxLength: 3 });
    const wrapping = fc.constantFrom('', '::ffff:', '64:ff9b::');
    fc.assert(
      fc.property(
        ranges,
        rest,
        wrapping,
        (range, bytes, prefix) => !isPublic(prefix + [...range, ...bytes].slice(0, 4).join('.')),
      ),
      { seed: 1 },
    );
    expect([PUBLIC, '172.32.0.1', '2606:4700::1'].map(isPublic)).toEqual([true, true, true]);
  });

  test('does not so much as look up a host beyond its authority', async () => {
    web.pages['a.test/'] = redirect('http://b.test/page');
    await expect(
      get('http://a.test/', { allows: ({ host }) => host === 'a.test' }),
    ).rejects.toMatchObject({
      failure: 'outside_authority',
      movedTo: 'http://b.test/page',
    });
    expect(web.lookups).toEqual(['a.test']);
  });

  test.for(
    Object.entries({
      'more than 5 times': redirect('/'),
      'without a password': redirect('file:///notes.txt'),
      'status 404': refusal(404, ''),
      'status 429': refusal(429, ''),
      'not a page': (response) => response.writeHead(200, { 'content-type': 'image/png' }).end('x'),
      'over 5 MB': (response) =>
        response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(6e6))),
      Z_DATA_ERROR: (response) =>
        response.writeHead(200, { 'content-encoding': 'gzip' }).end('not packed'),
      ECONNRESET: (response) =>
        response.writeHead(200, { 'content-length': 99 }).write('half', () => response.destroy()),
    }),
  )('says why it failed: %s', async ([reason, page]) => {
    web.pages['a.test/'] = page;
    await expect(get('http://a.test/')).rejects.toThrow(reason);
  });

  test('hangs up on a page that never ends, when told to', async () => {
    const [stop, closed] = [new AbortController(), Promise.withResolvers()];
    web.pages['a.test/'] = (response) =>
      response.on('close', closed.resolve).write('<p>', () => stop.abort());
    await expect(get('http://a.test/', { signal: stop.signal })).rejects.toThrow(
      'could not be read',
    );
    await closed.promise;
  });

  test('over TLS, the certificate must be trusted, and for the name', async () => {
    const pem = execFileSync(
      'openssl',
      'req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=a.test -addext subjectAltName=DNS:a.test'.split(
        ' ',
      ),
      { encoding: 'utf8', stdio: 'pipe' },
    );
    const server = createServer({ key: pem, cert: pem }, (request, response) =>
      html('Sealed.')(response, request),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const trusted = getCACertificates();
    onTestFinished(() => void (server.close(), setDefaultCACertificates(trusted)));
    const network = { ...web.network, connect: () => connect(server.address().port, '127.0.0.1') };

    await expect(get('https://a.test/', { network })).rejects.toThrow('SELF_SIGNED');
    setDefaultCACertificates([pem.slice(pem.indexOf('-----BEGIN CERT'))]);
    expect(String((await get('https://a.test/', { network })).bytes)).toBe('Sealed.');
    await expect(get('https://b.test/', { network })).rejects.toThrow('ALTNAME_INVALID');
  });

  test('the real network connects to the address that it is given', async () => {
    const socket = SYSTEM_NETWORK.connect(['127.0.0.1'], web.port);
    await once(socket, 'connect');
    expect(socket.remoteAddress).toBe('127.0.0.1');
    socket.destroy();
  });
});

describe('Brave Search', () => {
  const search = (query = 'tall & “old”?', key = KEY) =>
    searchBrave(query, { endpoint: web.endpoint, key }, never);
  const tooFast = refusal(429, 'RATE_LIMITED', limits('1, 0', '0, 0', '0, 1419704'));

  test('gives each web address once, and nothing for an empty reply', async () => {
    web.answers = [results('http://a.test/', 'ftp://b.test/', 'nonsense', 'http://a.test/')];
    expect([await search(), await search()]).toEqual([['http://a.test/'], []]);
    expect(web.queries[0]).toBe('tall & “old”?');
  });

  test('keeps a long query within its limits', async () => {
    expect([await search('a '.repeat(80)), await search('a'.repeat(500))]).toEqual([[], []]);
  });

  test('tries again when the limit of a second has lifted', async () => {
    web.answers = [tooFast, results('http://a.test/')];
    expect(await search()).toEqual(['http://a.test/']);
  });

  test.for([
    ['rate_limit', 3, tooFast],
    ['quota', 1, refusal(429, 'QUOTA_LIMITED')],
    ['quota', 1, refusal(429, 'RATE_LIMITED', limits('1, 2000', '1, 0', '1, 1419704'))],
    ['network', 1, (response) => response.writeHead(503).end('<html>Unavailable')],
    ['network', 1, html('<html>Sign in to this network')],
    ['network', 1, redirect('/elsewhere')],
  ])('fails as %s after %i tries', async ([failure, tries, answer]) => {
    web.answers = Array(5).fill(answer);
    await expect(search()).rejects.toMatchObject({ failure });
    expect([web.queries.length, web.visits]).toEqual([tries, []]);
  });

  test('a wrong key is named as such, and is never quoted', async () => {
    await expect(search('x', 'wrong')).rejects.toMatchObject({ failure: 'credentials' });
    await expect(search('x', 'se\ncret')).rejects.toThrow(/^Brave Search could not be reached\.$/);
  });
});
