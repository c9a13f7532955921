import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Picture } from './picture.ts';

/** Keeps the latest answers by the hash of the picture, and never the picture. */
export function remembering<Answer>(
  max: number,
  work: (picture: Picture, scale: number) => Promise<Answer>,
): (picture: Picture, scale?: number) => Promise<Answer> {
  const answers = new LRUCache<string, Promise<Answer>>({ max });
  return (picture, scale = 1) => {
    const key = [picture.width, scale, hash('sha256', picture.data)].join();
    if (!answers.has(key)) answers.set(key, work(picture, scale));
    return answers.get(key)!;
  };
}
