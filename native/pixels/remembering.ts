import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Picture } from './picture.ts';

/** Keeps the latest answers by the hash of the picture, and never the picture. */
export function remembering<Answer extends object>(
  max: number,
  work: (picture: Picture, scale: number) => Promise<Answer>,
): (picture: Picture, scale?: number) => Promise<Answer> {
  const answers = new LRUCache<string, Answer>({ max });
  return async (picture, scale = 1) => {
    const key = [picture.width, scale, hash('sha256', picture.data)].join();
    const answer = answers.get(key) ?? (await work(picture, scale));
    answers.set(key, answer);
    return answer;
  };
}
