import type { TextRange } from '#vocabulary';

/** The replacement of one range of a text. */
export interface Splice {
  range: TextRange;
  text: string;
}

const isLowSurrogate = (text: string, at: number): boolean =>
  /[\udc00-\udfff]/.test(text[at] ?? '');

/** The smallest splice that makes one text of another and takes in all of `around`. */
export function difference(was: string, is: string, around: TextRange = [was.length, 0]): Splice {
  const shortest = Math.min(was.length, is.length);
  let head = 0;
  while (head < Math.min(shortest, around[0]) && was[head] === is[head]) head++;
  if (isLowSurrogate(was, head)) head--;
  let tail = 0;
  const longestTail = Math.min(shortest - head, was.length - around[1]);
  while (tail < longestTail && was.at(-1 - tail) === is.at(-1 - tail)) tail++;
  if (isLowSurrogate(was, was.length - tail)) tail--;
  return { range: [head, was.length - tail], text: is.slice(head, is.length - tail) };
}
