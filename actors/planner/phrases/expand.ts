import type { Command, Phrase, Step, Via } from '#vocabulary';
import { withoutCourtesy } from '../habits/courtesy.ts';
import { endsInText, parseClause } from '../parsing/clause.ts';
import type { Labels } from '../parsing/labels.ts';
import { type Token, tokenise } from '../parsing/tokens.ts';
import { MOST_STEPS, understand, type Understanding } from '../steps.ts';
import { isFirm, segmentsOf } from './segments.ts';

/** How deep phrases may stand for phrases. */
export const DEEPEST = 4;

interface Scope {
  labels: Labels;
  /** A phrase is not among them while it is being expanded, so "save" can include "save". */
  phrases: Phrase[];
  depth: number;
}

/** The ways in which some words may be listed: as they are, and without courtesy. */
export const wordingsOf = (tokens: Token[], labels: Labels): string[] =>
  // A quotation is text, whatever it says.
  tokens.length === 1 && tokens[0]?.quotation !== undefined
    ? []
    : [verbatim(tokens), verbatim(withoutCourtesy(tokens, labels))];

const verbatim = (tokens: Token[]): string =>
  tokens
    .map(({ raw }) => raw)
    .join('')
    .trim()
    .replace(/[,;.]$/, '');

/** Each value becomes one token that is no word, so nothing in it can be a command or a joint. */
export function tokensOf({ command, values }: Command): Token[] {
  const valueIn = (text: string): string =>
    text.replace(/\{(\w+)\}/g, (slot, name) => values.find((v) => v.name === name)?.text ?? slot);
  return tokenise(command).map((token) => {
    const raw = valueIn(token.raw);
    const quotation = token.quotation && valueIn(token.quotation);
    return raw === token.raw ? token : { ...token, word: '', raw, quotation };
  });
}

/** The steps of words that are, or include, a phrase. Nothing if they include none. */
export function expand(tokens: Token[], scope: Scope): Understanding | undefined {
  const { labels, phrases } = scope;
  const phraseIn = (part: Token[]): Phrase | undefined => {
    const wordings = wordingsOf(part, labels);
    return phrases.find(({ said }) => wordings.includes(said));
  };
  if (phrases.length === 0 || scope.depth >= DEEPEST) return undefined;
  const whole = phraseIn(tokens);
  if (whole) return stepsOf(whole, scope);

  const parts: (Phrase | Token[])[] = [];
  for (const segment of segmentsOf(tokens)) {
    const last = parts.at(-1);
    const words = Array.isArray(last) ? last : undefined;
    const isText = words && !isFirm(segment) && endsInText(parseClause(words));
    const found = isText ? undefined : phraseIn(segment.tokens);
    if (found) parts.push(found);
    else if (words) words.push(...segment.joint, ...segment.tokens);
    else parts.push([...segment.tokens]);
  }
  if (parts.every(Array.isArray)) return undefined;
  return joined(
    parts.map((part) => (Array.isArray(part) ? understand(part, labels) : stepsOf(part, scope))),
  );
}

export function stepsOf(phrase: Phrase, { labels, phrases, depth }: Scope): Understanding {
  const inner = { labels, phrases: phrases.filter((each) => each !== phrase), depth: depth + 1 };
  const understood = joined(
    phrase.lines.map((line) => {
      if ('readings' in line) return { steps: [line] };
      const tokens = tokensOf(line);
      return expand(tokens, inner) ?? understand(tokens, labels);
    }),
  );
  if ('declined' in understood) return understood;
  const { inFront, via } = phrase;
  const steps = understood.steps.map((step, at) => ({
    ...(at === 0 && inFront && { inFront }),
    ...step,
    via: viaOf(step, via),
  }));
  return { steps };
}

/** The user said the outer phrase, and so did not name what an inner one does. */
function viaOf({ via: inner }: Step, outer: Via): Via {
  if (!inner || outer.match === 'doubtful') return outer;
  return inner.match === 'doubtful' ? inner : { ...outer, match: 'near' };
}

function joined(parts: Understanding[]): Understanding {
  const declined = parts.find((part) => 'declined' in part);
  const steps = parts.flatMap((part) => ('steps' in part ? part.steps : []));
  if (steps.length > MOST_STEPS) return { declined: `That is more than ${MOST_STEPS} steps.` };
  return declined ?? { steps };
}
