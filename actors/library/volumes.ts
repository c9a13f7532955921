import { deserialize, serialize } from 'node:v8';
import type { Card, Passage } from '#contract';
import type { Index, Outline } from './search/index-of.ts';
import type { Searchable } from './search/search.ts';

type Kind = 'card' | 'passage' | 'outline' | 'vectors';

/** Keeps each document as numbered parts of several kinds, all sealed with a key of its own. */
export interface Shelf {
  documents(): number[];
  read(document: number, kind: Kind, position: number): Buffer;
  /** Adds a document and erases the one that it replaces, or does neither. */
  put(parts: Record<Kind, Uint8Array[]>, replacing?: number): number;
  erase(documents: number[]): void;
  /** Removes the last traces of what was erased from the disk. */
  scrub(): void;
}

/** Cards and passages are JSON, which every later version can read. The rest can be rebuilt. */
export interface StoredCard extends Card {
  /** Of the file's bytes. */
  hash: string;
  /** What made its index. */
  indexedBy: string;
}

/** A document on the shelf. */
export interface Volume extends StoredCard, Searchable {
  number: number;
}

export function openVolume(shelf: Shelf, number: number): Volume {
  const json = (kind: Kind, position: number) =>
    JSON.parse(shelf.read(number, kind, position).toString());
  let outline: Outline | undefined;
  return {
    ...(json('card', 0) as StoredCard),
    number,
    get outline() {
      return (outline ??= deserialize(shelf.read(number, 'outline', 0)) as Outline);
    },
    passage: (position) => json('passage', position) as Passage,
    vectors: (position) => new Int8Array(shelf.read(number, 'vectors', position)),
  };
}

export function partsOf(card: StoredCard, passages: Passage[], { outline, vectors }: Index) {
  const json = (value: object): Buffer => Buffer.from(JSON.stringify(value));
  return {
    card: [json(card)],
    passage: passages.map(json),
    outline: [serialize(outline)],
    vectors: vectors.map(({ buffer }) => new Uint8Array(buffer)),
  };
}
