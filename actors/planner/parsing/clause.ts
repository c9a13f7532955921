import type { Intent } from '#vocabulary';
import { LISTS, RULES } from '../grammar/index.ts';
import type { Rule, Said } from '../grammar/rule.ts';
import { FREE_SLOTS, matchWhole, phrase, type Spans } from './match.ts';
import { parsePattern } from './pattern.ts';
import { phraseOf, textOf, type Token } from './tokens.ts';

export interface Reading {
  intent: Intent;
  spans: Spans;
  /** No verb of the grammar says that this is a command. */
  vague: boolean;
}

/** The words of one step, and every way to read them. */
export interface Clause {
  tokens: Token[];
  readings: Reading[];
}

const MOST_READINGS = 24;
/** These end a command without changing it, but may also end a label: "Buy now". */
const AFTERTHOUGHT = phrase(
  '[right] now|too|as well|also|instead|again|then|thanks|thank you|next',
);

const PATTERNS = RULES.flatMap((rule) =>
  rule.says.map((source) => ({ rule, pattern: parsePattern(source, LISTS) })),
);

export function parseClause(tokens: Token[]): Clause {
  const shorter = tokens.slice(0, tokens.length - AFTERTHOUGHT.lengthAtEnd(tokens));
  const all = [
    ...readingsOf(tokens),
    ...(shorter.length < tokens.length ? readingsOf(shorter) : []),
  ];
  const distinct = new Map<string, Reading>();
  for (const reading of all.sort((a, b) => Number(a.vague) - Number(b.vague))) {
    const key = JSON.stringify(reading.intent);
    if (!distinct.has(key)) distinct.set(key, reading);
  }
  return { tokens, readings: [...distinct.values()].slice(0, MOST_READINGS) };
}

const readingsOf = (tokens: Token[]): Reading[] =>
  PATTERNS.flatMap(({ rule, pattern }) =>
    matchWhole(pattern, tokens).flatMap((spans) => read(rule, spans, tokens)),
  );

function read(rule: Rule, spans: Spans, tokens: Token[]): Reading[] {
  const said: Said = { target: '', other: '', value: '', text: '' };
  let quoted = false;
  for (const [name, span] of Object.entries(spans)) {
    const part = tokens.slice(...span);
    said[name] = name in LISTS ? phraseOf(part) : textOf(part);
    quoted ||= FREE_SLOTS.includes(name) && part.length === 1 && part[0]?.quotation !== undefined;
  }
  if (/\.\s*$/.test(tokens.at(-1)?.raw ?? '') && !quoted) said.stop = '.';
  const intent = rule.intent(said, quoted);
  return intent ? [{ intent, spans, vague: rule.vague ?? false }] : [];
}

export const commandsIn = ({ readings }: Clause): Reading[] =>
  readings.filter(({ vague }) => !vague);

/** The likeliest reading, if a verb of the grammar vouches for it. */
export const commandIn = ({ readings: [first] }: Clause): Reading | undefined =>
  first?.vague ? undefined : first;

/** Whether the clause may end in the user's own text, which more words would only lengthen. */
export const endsInText = (clause: Clause): boolean =>
  commandsIn(clause).some(({ intent, spans }) => {
    const isOption =
      intent.kind === 'set' && (intent.verb === 'choose' || intent.verb === 'remove');
    return !isOption && FREE_SLOTS.some((name) => spans[name]?.[1] === clause.tokens.length);
  });

export const isDictation = ({ readings }: Clause): boolean =>
  readings.some(({ intent, vague }) => !vague && intent.kind === 'type');
