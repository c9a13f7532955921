import type { Phrasebook, PlanRequest } from '#contract';
import type { Phrase } from '#vocabulary';
import { labelsOn } from '../parsing/labels.ts';
import { type Token, tokenise, withoutEnding } from '../parsing/tokens.ts';
import { MOST_STEPS } from '../steps.ts';
import { DEEPEST, tokensOf, wordingsOf } from './expand.ts';
import { segmentsOf } from './segments.ts';

/** Adds to a request's memory the phrases that its words use, and those that they use in turn. */
export async function withPhrases(request: PlanRequest, book: Phrasebook): Promise<PlanRequest> {
  const { observation, memory, meant } = request;
  if (memory.mode?.kind === 'dictation') return request;
  const labels = labelsOn(observation);
  const asked = new Set<string>();
  const phrases: Phrase[] = [];

  let commands = meant ? commandsOf(meant) : [tokenise(withoutEnding(request))];
  for (let depth = 0; depth < DEEPEST && commands.length > 0; depth++) {
    const wordings = new Set(commands.flatMap(partsOf).flatMap((part) => wordingsOf(part, labels)));
    const found = await book.lookUp([...wordings.difference(asked)], observation);
    for (const wording of wordings) asked.add(wording);
    phrases.push(...found);
    commands = found.flatMap(commandsOf);
  }
  return phrases.length > 0 ? { ...request, memory: { ...memory, phrases } } : request;
}

const commandsOf = ({ lines }: Phrase): Token[][] =>
  lines.filter((line) => 'command' in line).map(tokensOf);

function partsOf(tokens: Token[]): Token[][] {
  const segments = segmentsOf(tokens);
  const isSequence = segments.length > 1 && segments.length <= MOST_STEPS;
  return isSequence ? [tokens, ...segments.map((segment) => segment.tokens)] : [tokens];
}
