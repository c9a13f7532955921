import { readFileSync, statSync } from 'node:fs';
import type { Contents } from '../../actors/learner/capabilities/read-file.ts';
import type { Problem } from '../../actors/learner/capabilities/set-aside.ts';
import { type Capabilities, Capability, SHIPPED } from '../../actors/learner/index.ts';
import { ENGLISH } from './english.ts';

export interface Loaded extends Capabilities {
  problems: Problem[];
}

const LARGEST_FILE = 4 * 2 ** 20;
const EMPTY: Contents = { capabilities: [], hide: [], problems: [] };

/** The capabilities as the file now has them. It is read again only once it has been saved. */
export function capabilityReader(file: string): () => Promise<Loaded> {
  let last: { stamp: string; loaded: Promise<Loaded> } | undefined;
  return () => {
    const found = statSync(file, { throwIfNoEntry: false });
    const stamp = [found?.ino, found?.size, found?.mtimeMs, found?.ctimeMs].join();
    if (last?.stamp !== stamp) last = { stamp, loaded: load(file, found?.size) };
    return last.loaded;
  };
}

async function load(file: string, size = 0): Promise<Loaded> {
  const { capabilities: own, hide, problems } = size > 0 ? await read(file, size) : EMPTY;
  const replaced = new Set([...hide, ...own.map(({ id }) => id)]);
  const shipped = SHIPPED.filter(({ id }) => !replaced.has(id)).map((entry) =>
    Capability.parse(entry),
  );
  return { own, shipped, problems };
}

async function read(file: string, size: number): Promise<Contents> {
  const { readCapabilities } = await import('../../actors/learner/capabilities/read-file.ts');
  try {
    if (size > LARGEST_FILE) throw new Error('it is over 4 MiB');
    return readCapabilities(
      new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)),
      ENGLISH,
    );
  } catch (error) {
    return {
      ...EMPTY,
      problems: [{ line: 1, message: `It cannot be read: ${(error as Error).message}.` }],
    };
  }
}

export const sentenceOf = (file: string, { line, message }: Problem): string =>
  `${file}:${line}: ${message}`;
