import { type Clause, parseClause, type Reading } from '../parsing/clause.ts';
import { textOf, type Token } from '../parsing/tokens.ts';

const SETS_THE_SCENE = /^(for|in|on|under|at|within|inside|from)$/;
const LONGEST_TOPIC = 8;

/**
 * Adds the readings in which the first words say where or what, and the command follows:
 * "for shipping, make the country Canada", or "the weekly digest, turn it off".
 */
export function withFronted(clause: Clause): Clause {
  const { tokens, readings } = clause;
  const isPlace = SETS_THE_SCENE.test(tokens[0]?.word ?? '');
  const fronted: Reading[] = [];
  for (let at = 1; at <= Math.min(LONGEST_TOPIC, tokens.length - 1); at++) {
    const isPaused = tokens[at - 1]?.pause === true;
    if (isPlace ? at < 2 : !isPaused || readings[0]?.vague === false) continue;
    const topic = tokens.slice(0, at);
    const rest = parseClause(tokens.slice(at)).readings.filter(
      ({ vague }) => !vague || (isPaused && isPlace),
    );
    fronted.push(...rest.flatMap((reading) => about(topic, reading, isPlace)));
  }
  const all = [...fronted, ...readings].toSorted((a, b) => Number(a.vague) - Number(b.vague));
  return { tokens, readings: all };
}

function about(topic: Token[], { intent, vague }: Reading, isPlace: boolean): Reading[] {
  if (!('target' in intent) || typeof intent.target !== 'string') return [];
  const isPronoun = /^(it|that|them)$/i.test(intent.target);
  if (!isPlace && !isPronoun) return [];
  const target = isPronoun
    ? textOf(topic.slice(Number(isPlace)))
    : `${intent.target} ${textOf(topic)}`;
  return [{ intent: { ...intent, target } as Reading['intent'], spans: {}, vague }];
}
