// Real servers that let in only a signed user, or only a client with a certificate.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { nkeys } from 'nats';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { joinCluster } from '../../runtime/bus/join-cluster.ts';
import { createHealth } from '../../runtime/health.ts';
import { startCluster } from '../support/cluster.ts';
import { scratchHome } from '../support/scratch.ts';

afterEach(() => vi.unstubAllEnvs());

async function startServer(admission) {
  const cluster = await startCluster(1, admission);
  onTestFinished(() => cluster.close());
  return {
    SAYSO_BUS_URL: `tls://${cluster.nodes[0].host}`,
    SAYSO_BUS_CA: cluster.env.SAYSO_BUS_CA,
  };
}

async function echo(env): Promise<string> {
  vi.unstubAllEnvs();
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const transport = await joinCluster('desk', createHealth());
  try {
    await transport.respond('echo', async (body) => body);
    const answer = await transport.request(
      'echo',
      Buffer.from('hello'),
      AbortSignal.timeout(20_000),
    );
    return Buffer.from(answer).toString();
  } finally {
    await transport.close();
  }
}

/** A NATS JWT, as `nsc` writes one. */
function jwt(issuer, subject, type): string {
  const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  const unlimited = { subs: -1, data: -1, payload: -1 };
  const limits = {
    account: { limits: { ...unlimited, conn: -1, wildcards: true } },
    user: unlimited,
  };
  const claims = { iat: 1, iss: issuer.getPublicKey(), sub: subject.getPublicKey() };
  const signed = `${part({ typ: 'JWT', alg: 'ed25519-nkey' })}.${part({ ...claims, nats: { type, version: 2, ...limits[type] } })}`;
  return `${signed}.${Buffer.from(issuer.sign(Buffer.from(signed))).toString('base64url')}`;
}

function credentialsFile(account, newline = '\n'): string {
  const user = nkeys.createUser();
  const block = (title, text) => [`-----BEGIN ${title}-----`, text, `------END ${title}------`, ''];
  const lines = [
    ...block('NATS USER JWT', jwt(account, user, 'user')),
    ...block('USER NKEY SEED', Buffer.from(user.getSeed()).toString()),
  ];
  const file = path.join(scratchHome().root, 'user.creds');
  writeFileSync(file, lines.join(newline));
  return file;
}

function certificateFiles() {
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => path.join(scratchHome().root, name));
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=desk';
  execFileSync('openssl', [...request.split(' '), '-out', cert, '-keyout', key], {
    stdio: 'ignore',
  });
  return { SAYSO_BUS_CERT: cert, SAYSO_BUS_KEY: key };
}

test('a credentials file lets its user in, and nobody else', async () => {
  const [operator, account] = [nkeys.createOperator(), nkeys.createAccount()];
  const env = await startServer({
    operator: jwt(operator, operator, 'operator'),
    resolver: 'MEMORY',
    resolver_preload: { [account.getPublicKey()]: jwt(operator, account, 'account') },
  });
  for (const newline of ['\n', '\r\n']) {
    expect(await echo({ ...env, SAYSO_BUS_CREDS: credentialsFile(account, newline) })).toBe(
      'hello',
    );
  }
  const stranger = credentialsFile(nkeys.createAccount());
  await expect(echo({ ...env, SAYSO_BUS_CREDS: stranger })).rejects.toThrow(/authorization/i);
  await expect(echo(env)).rejects.toThrow(/authorization/i);
  await expect(echo({ ...env, SAYSO_BUS_CREDS: env.SAYSO_BUS_CA })).rejects.toThrow(/credentials/);
  await expect(echo({ ...env, SAYSO_BUS_CREDS: 'absent.creds' })).rejects.toThrow(
    /SAYSO_BUS_CREDS/,
  );
});

test('a client certificate lets its holder in, and nobody else', async () => {
  const own = certificateFiles();
  const env = await startServer({ tls: { verify: true, ca_file: own.SAYSO_BUS_CERT } });
  expect(await echo({ ...env, ...own })).toBe('hello');
  await expect(echo(env)).rejects.toThrow(/cannot be joined/);
  await expect(echo({ ...env, ...certificateFiles() })).rejects.toThrow(/cannot be joined/);
  await expect(echo({ ...env, SAYSO_BUS_CERT: own.SAYSO_BUS_CERT })).rejects.toThrow(
    /SAYSO_BUS_KEY/,
  );
});
