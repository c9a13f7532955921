import { createHash } from 'node:crypto';
import { createWriteStream, existsSync, statSync } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { lock } from 'proper-lockfile';

/** A file on the web, and what it must be. */
export interface Pinned {
  url: string;
  sha256: string;
  /** Where it is known, a server that sends more is cut off. */
  size?: number;
  /** Only the rest of the file, from this byte on, is wanted. The hash and size are of that. */
  from?: number;
}

export type FileState = 'intact' | 'missing' | 'damaged';

export async function stateOf(path: string, { sha256 }: Pinned): Promise<FileState> {
  if (!existsSync(path)) return 'missing';
  const hash = createHash('sha256');
  // One buffer serves every read: a stream's would leave the process 60 MB larger.
  const buffer = Buffer.allocUnsafe(1 << 20);
  const file = await open(path);
  try {
    for (let size; (size = (await file.read(buffer)).bytesRead);)
      hash.update(buffer.subarray(0, size));
  } finally {
    await file.close();
  }
  return hash.digest('hex') === sha256 ? 'intact' : 'damaged';
}

/**
 * Fetches a file to `path`, which only ever holds checked bytes. What arrived before a failure is
 * kept, and the next call resumes from there. `onProgress` is told how many bytes are on disk.
 */
export async function download(
  file: Pinned,
  path: string,
  onProgress: (bytes: number) => void = () => {},
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  // Homes share the cache, so another runtime may be fetching the same file.
  const unlock = await lock(path, {
    realpath: false,
    // Long enough that a holder on a busy machine is not taken for dead.
    stale: 20_000,
    retries: { retries: 7200, factor: 1, minTimeout: 250 },
  });
  try {
    if ((await stateOf(path, file)) === 'intact') return;
    const part = `${path}.part`;
    await fetchRest(file, part, onProgress).catch((error: Error) => {
      const cause = error.cause instanceof Error ? error.cause : error;
      throw new Error(`Could not download ${file.url} (${cause.message}).`, { cause });
    });
    if ((await stateOf(part, file)) !== 'intact') {
      await rm(part);
      throw new Error(`The download of ${basename(path)} failed its checksum, and was discarded.`);
    }
    await rename(part, path);
  } finally {
    await unlock();
  }
}

async function fetchRest(
  { url, size = Infinity, from = 0 }: Pinned,
  part: string,
  onProgress: (bytes: number) => void,
): Promise<void> {
  const kept = statSync(part, { throwIfNoEntry: false })?.size ?? 0;
  const start = from + kept;
  const response = await fetch(url, { headers: start > 0 ? { range: `bytes=${start}-` } : {} });
  const nothingLeft = kept > 0 && response.status === 416;
  if (nothingLeft) return response.body?.cancel();
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);

  // A server may ignore the range and send the whole file (RFC 9110, 14.2).
  const resumed = response.status === 206;
  let bytes = resumed ? kept : 0;
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    for await (const chunk of chunks) {
      yield chunk;
      onProgress((bytes += chunk.length));
      if (bytes > size) return;
    }
  }
  await pipeline(counted(response.body), createWriteStream(part, { flags: resumed ? 'a' : 'w' }));
}
