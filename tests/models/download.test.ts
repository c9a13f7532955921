import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { download, stateOf } from '../../runtime/models/download.ts';

const BYTES = randomBytes(50_000);

function withRanges(request, response) {
  const from = Number(request.headers.range?.match(/\d+/)[0] ?? 0);
  if (from >= BYTES.length) return response.writeHead(416).end();
  response.writeHead(from > 0 ? 206 : 200).end(BYTES.subarray(from));
}

async function givenServer(answer = withRanges) {
  const ranges = [];
  const server = createServer((request, response) => {
    ranges.push(request.headers.range);
    answer(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const folder = await mkdtemp(join(tmpdir(), 'sayso-download-'));
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await rm(folder, { recursive: true });
  });
  const file = {
    url: `http://127.0.0.1:${server.address().port}/model.onnx`,
    size: BYTES.length,
    sha256: createHash('sha256').update(BYTES).digest('hex'),
  };
  return { file, path: join(folder, 'model.onnx'), ranges };
}

test('a file arrives whole, with progress, and nothing is left beside it', async () => {
  const { file, path } = await givenServer();
  const progress = [];

  await download(file, path, (bytes) => progress.push(bytes));

  expect(BYTES.equals(await readFile(path))).toBe(true);
  expect(progress.at(-1)).toBe(BYTES.length);
  expect(await readdir(dirname(path))).toEqual(['model.onnx']);
});

test.each([
  ['resumes', 20_000, withRanges],
  ['had already got everything', BYTES.length, withRanges],
  ['restarts if the server ignores ranges', 20_000, (_, response) => response.end(BYTES)],
])('an interrupted download %s', async (_, kept, answer) => {
  const { file, path, ranges } = await givenServer(answer);
  await writeFile(`${path}.part`, BYTES.subarray(0, kept));

  await download(file, path);

  expect(ranges).toEqual([`bytes=${kept}-`]);
  expect(await stateOf(path, file)).toBe('intact');
});

test.each([
  ['the wrong bytes', (_, response) => response.end('<html>Sign in to the Wi-Fi</html>')],
  ['too many bytes', (_, response) => response.write(Buffer.concat([BYTES, BYTES]))],
])('%s are discarded', async (_, answer) => {
  const { file, path } = await givenServer(answer);

  await expect(download(file, path)).rejects.toThrow('failed its checksum');

  expect(await readdir(dirname(path))).toEqual([]);
});

test('a refusal names the address and the status', async () => {
  const { file, path } = await givenServer((_, response) => response.writeHead(404).end());

  await expect(download(file, path)).rejects.toThrow(`${file.url} (the server answered 404).`);
});

test('a damaged file is replaced, once, by two runtimes that start together', async () => {
  const { file, path, ranges } = await givenServer();
  await writeFile(path, Buffer.alloc(BYTES.length));
  expect(await stateOf(path, file)).toBe('damaged');

  await Promise.all([download(file, path), download(file, path)]);

  expect(ranges).toHaveLength(1);
  expect(await stateOf(path, file)).toBe('intact');
});

test('the tail of a file is fetched alone, and resumed from within it', async () => {
  const { file, path, ranges } = await givenServer();
  const tail = BYTES.subarray(30_000);
  const sha256 = createHash('sha256').update(tail).digest('hex');
  await writeFile(`${path}.part`, tail.subarray(0, 500));
  await download({ ...file, from: 30_000, size: tail.length, sha256 }, path);
  expect([await readFile(path), ranges]).toEqual([tail, ['bytes=30500-']]);
});
