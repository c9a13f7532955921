import { readFileSync } from 'node:fs';
import { type ConnectionOptions, credsAuthenticator } from 'nats';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * How to reach the servers in SAYSO_BUS_URL. Speech and passwords cross this link, so it uses TLS
 * unless every server is on this machine. No error quotes the URL, which may hold a secret.
 */
export function addressIn(env: NodeJS.ProcessEnv): ConnectionOptions {
  const urls = (env.SAYSO_BUS_URL ?? '').split(',').map(parse);
  const [ca, cert, key, creds] = ['CA', 'CERT', 'KEY', 'CREDS'].map((name) =>
    readNamed(env, `SAYSO_BUS_${name}`),
  );
  if (!cert !== !key) throw new Error('SAYSO_BUS_CERT and SAYSO_BUS_KEY must be given together.');
  const secure = urls.some((url) => url.protocol === 'tls:' || !LOOPBACK.test(url.hostname));
  return {
    servers: urls.map(({ host }) => host),
    ...credentialsOf(urls, creds),
    ...(secure || ca || cert
      ? { tls: { ca, cert, key } }
      : // A cluster may advertise servers elsewhere, which would be reached in the clear.
        { ignoreClusterUpdates: true }),
  };
}

function readNamed(env: NodeJS.ProcessEnv, variable: string): string | undefined {
  const file = env[variable];
  try {
    return file ? readFileSync(file, 'utf8') : undefined;
  } catch (cause) {
    throw new Error(`${variable} names a file that cannot be read: ${file}.`, { cause });
  }
}

function parse(text: string): URL {
  const url = URL.parse(text.trim());
  if (url?.host && ['nats:', 'tls:'].includes(url.protocol)) return url;
  throw new Error(
    'SAYSO_BUS_URL must look like tls://user:password@host:4222, with commas between.',
  );
}

function credentialsOf(urls: URL[], creds: string | undefined): ConnectionOptions {
  // The client cannot read a file that was saved on Windows.
  const lines = creds && Buffer.from(creds.replaceAll('\r\n', '\n'));
  if (lines) return { authenticator: credsAuthenticator(lines) };
  const url = urls.find(({ username }) => username);
  if (!url) return {};
  const [user, pass] = [url.username, url.password].map(decodeURIComponent);
  return pass ? { user, pass } : { token: user };
}
