import { readFileSync } from 'node:fs';
import { type ConnectionOptions, credsAuthenticator } from 'nats';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * How to reach the servers in SAYSO_BUS_URL. Speech and passwords cross this link, so it uses TLS
 * unless every server is on this machine. No error quotes the URL, which may hold a secret.
 */
export function addressIn(env: NodeJS.ProcessEnv): ConnectionOptions {
  const urls = (env.SAYSO_BUS_URL ?? '').split(',').map(parse);
  const { SAYSO_BUS_CA: caFile, SAYSO_BUS_CERT: certFile, SAYSO_BUS_KEY: keyFile } = env;
  const secure = urls.some((url) => url.protocol === 'tls:' || !LOOPBACK.test(url.hostname));
  return {
    servers: urls.map(({ host }) => host),
    ...credentialsOf(urls, env.SAYSO_BUS_CREDS),
    ...(secure || caFile || certFile
      ? { tls: { caFile, certFile, keyFile } }
      : // A cluster may advertise servers elsewhere, which would be reached in the clear.
        { ignoreClusterUpdates: true }),
  };
}

function parse(text: string): URL {
  const url = URL.parse(text.trim());
  if (url?.host && ['nats:', 'tls:'].includes(url.protocol)) return url;
  throw new Error(
    'SAYSO_BUS_URL must look like tls://user:password@host:4222, with commas between.',
  );
}

function credentialsOf(urls: URL[], credsFile: string | undefined): ConnectionOptions {
  if (credsFile) return { authenticator: credsAuthenticator(readFileSync(credsFile)) };
  const url = urls.find(({ username }) => username);
  if (!url) return {};
  const [user, pass] = [url.username, url.password].map(decodeURIComponent);
  return pass ? { user, pass } : { token: user };
}
