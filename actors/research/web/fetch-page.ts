import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { pipeline, type Readable } from 'node:stream';
import { connect as secure } from 'node:tls';
import { MIMEType } from 'node:util';
import { createGunzip } from 'node:zlib';
import type { Format, Unread } from '#contract';
import { ToolFailure } from '../tool-failure.ts';
import { hostOf, publicAddresses } from './guard.ts';
import type { Network } from './network.ts';

/** Counted after unpacking. */
const LARGEST_PAGE = 5e6;
const MOST_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

const FORMATS: Record<string, Format> = {
  'text/html': 'article',
  'application/xhtml+xml': 'article',
  'text/plain': 'text',
  'text/markdown': 'markdown',
  'application/pdf': 'pdf',
};

const HEADERS = {
  accept: Object.keys(FORMATS).join(', '),
  'accept-encoding': 'gzip',
  'user-agent': 'Sayso',
};

interface Terms {
  network: Network;
  /** Whether the task's authority covers an address. It is asked at every redirect. */
  allows(url: URL): boolean;
  signal: AbortSignal;
}

/** Gets one public page, with no cookies and no credentials. `path` is where it was in the end. */
export async function fetchPage(address: string, terms: Terms): Promise<Unread & { path: string }> {
  let url = new URL(address);
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await request(url, terms).catch((error) => explain(error, url));
    const { statusCode = 0, headers } = response;
    try {
      if (!REDIRECTS.has(statusCode))
        return await pageOf(response, url).catch((error) => explain(error, url));
    } finally {
      response.destroy();
    }
    const next = headers.location && URL.parse(headers.location, url);
    if (!next) throw new ToolFailure('network', `${url.hostname} redirects to nowhere.`);
    url = next;
  }
  throw new ToolFailure('network', `It redirects more than ${MOST_REDIRECTS} times.`);
}

async function request(url: URL, { network, allows, signal }: Terms): Promise<IncomingMessage> {
  // Before even its name is looked up.
  if (url.protocol.startsWith('http') && !allows(url)) {
    const reason = `It has moved to ${url.hostname}, which the task may not read.`;
    throw new ToolFailure('outside_authority', reason, url.href);
  }
  const addresses = await publicAddresses(url, network);
  signal.throwIfAborted();
  const host = hostOf(url);
  const isSecure = url.protocol === 'https:';
  function createConnection() {
    const socket = network.connect(addresses, Number(url.port || (isSecure ? 443 : 80)));
    return isSecure ? secure({ socket, host, servername: isIP(host) ? undefined : host }) : socket;
  }
  const headers = { ...HEADERS, host: url.host };
  const sent = get({ createConnection, path: url.pathname + url.search, headers, signal });
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  sent.on('error', (error) => response.destroy(error));
  return response;
}

async function pageOf(response: IncomingMessage, url: URL): Promise<Unread & { path: string }> {
  const { statusCode, headers } = response;
  if (statusCode !== 200) {
    const failure = statusCode === 429 ? 'rate_limit' : 'network';
    throw new ToolFailure(failure, `${url.hostname} answered with status ${statusCode}.`);
  }
  const type = new MIMEType(headers['content-type'] ?? 'text/html');
  const format = FORMATS[type.essence];
  if (!format) throw new ToolFailure('unreadable', 'It is not a page, a text or a PDF.');

  // A fault in either stream surfaces where the last is read.
  const packed = headers['content-encoding'] === 'gzip';
  const body: Readable = packed ? pipeline(response, createGunzip(), () => {}) : response;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    if ((size += chunk.length) > LARGEST_PAGE) {
      throw new ToolFailure('unreadable', `It is over ${LARGEST_PAGE / 1e6} MB.`);
    }
    chunks.push(chunk);
  }
  const charset = type.params.get('charset') ?? undefined;
  return { path: url.href, name: url.hostname, format, charset, bytes: Buffer.concat(chunks) };
}

function explain(error: NodeJS.ErrnoException, url: URL): never {
  if (error instanceof ToolFailure) throw error;
  throw new ToolFailure(
    'network',
    `${url.hostname} could not be read (${error.code ?? error.name}).`,
  );
}
