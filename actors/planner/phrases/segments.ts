import { phrase } from '../parsing/match.ts';
import type { Token } from '../parsing/tokens.ts';

const JOINT = phrase('[and] (then|after that)|and');

/** A stretch between two joints, which may be a phrase by itself. */
export interface Segment {
  /** The "then" or "and" before it. */
  joint: Token[];
  tokens: Token[];
}

export function segmentsOf(tokens: Token[]): Segment[] {
  const segments: Segment[] = [{ joint: [], tokens: [] }];
  for (let at = 0; at < tokens.length;) {
    const last = segments.at(-1)!;
    const length = last.tokens.length > 0 ? JOINT.lengthAt(tokens, at) : 0;
    if (length > 0) segments.push({ joint: tokens.slice(at, at + length), tokens: [] });
    else last.tokens.push(tokens[at]!);
    at += length || 1;
  }
  return segments;
}

/** "Then" always joins steps; "and" also joins names and plain text. */
export const isFirm = ({ joint }: Segment): boolean => joint.at(-1)?.word !== 'and';
