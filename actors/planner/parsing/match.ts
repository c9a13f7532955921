import { parsePattern, type Pattern } from './pattern.ts';
import type { Token } from './tokens.ts';

/** Where each slot and list of a pattern fell among the tokens: from, and up to. */
export type Spans = Record<string, [number, number]>;

/** Slots that hold the user's own text. All others describe something, which is soon said. */
export const FREE_SLOTS = ['value', 'text'];
const LONGEST_DESCRIPTION = 16;

type Then = (at: number, spans: Spans) => void;

function mayStart(part: Pattern | undefined, token: Token | undefined): boolean {
  if (part?.kind === 'word') return part.word === token?.word;
  return part?.kind !== 'choice' || (part.starts?.has(token?.word ?? '') ?? true);
}

/** Every way in which the pattern matches from `start`, shortest slots first. */
function walk(pattern: Pattern[], tokens: Token[], start: number, found: Then): void {
  function step(parts: Pattern[], index: number, then: Then): Then {
    const part = parts[index];
    if (!part) return then;
    return (at, spans) => {
      if (!mayStart(part, tokens[at])) return;
      const rest = step(parts, index + 1, then);
      if (part.kind === 'word') return rest(at + 1, spans);
      const { name } = part;
      const named: Then = name ? (end, inner) => rest(end, { ...inner, [name]: [at, end] }) : rest;
      if (part.kind === 'choice') {
        for (const option of part.options) {
          if (mayStart(option[0], tokens[at])) step(option, 0, named)(at, spans);
        }
        return;
      }
      const limit = FREE_SLOTS.includes(part.name) ? Infinity : at + LONGEST_DESCRIPTION;
      for (let end = at + 1; end <= Math.min(limit, tokens.length); end++) named(end, spans);
    };
  }
  step(pattern, 0, found)(start, {});
}

export function matchWhole(pattern: Pattern[], tokens: Token[]): Spans[] {
  const matches: Spans[] = [];
  if (!mayStart(pattern[0], tokens[0])) return matches;
  walk(pattern, tokens, 0, (at, spans) => at === tokens.length && matches.push(spans));
  return matches;
}

/** A set phrase, to be looked for among tokens. */
export interface Phrase {
  /** How many tokens it takes up at that place, at most; 0 if it is not there. */
  lengthAt(tokens: Token[], start: number): number;
  /** How many tokens it takes up at the end, at most. */
  lengthAtEnd(tokens: Token[]): number;
  isAll(tokens: Token[]): boolean;
}

const LONGEST_PHRASE = 8;

export function phrase(source: string): Phrase {
  const pattern = parsePattern(source);
  const lengthAt = (tokens: Token[], start: number): number => {
    let length = 0;
    walk(pattern, tokens, start, (at) => (length = Math.max(length, at - start)));
    return length;
  };
  return {
    lengthAt,
    lengthAtEnd(tokens) {
      for (let length = Math.min(LONGEST_PHRASE, tokens.length); length > 0; length--) {
        if (lengthAt(tokens, tokens.length - length) === length) return length;
      }
      return 0;
    },
    isAll: (tokens) => tokens.length > 0 && lengthAt(tokens, 0) === tokens.length,
  };
}
