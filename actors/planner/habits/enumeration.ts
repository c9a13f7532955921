import { type Clause, parseClause, type Reading } from '../parsing/clause.ts';
import type { Labels } from '../parsing/labels.ts';
import { isWithinNumber, numberIn } from '../parsing/numbers.ts';
import { phraseOf, tokenise, type Token } from '../parsing/tokens.ts';
import { editsText } from './editing.ts';

const MOST_COUNTED = 20;
const ONE_AT_A_TIME = new Set(['toggle', 'expand', 'clear', 'click']);

/** Makes a step of each item in "tick A, B and C" or "add A and B to the extras". */
export function enumerate(clause: Clause, labels: Labels): Clause[] {
  const { tokens, readings } = clause;
  // "The last two words" and "bread and butter" are one stretch of text each.
  const isAboutText =
    labels.takeProse || /^(word|character|letter)s$/.test(tokens.at(-1)?.word ?? '');
  if (isAboutText && editsText(clause, labels, false)) return [clause];
  const commands = readings.filter(({ vague }) => !vague);
  // "Choose A and B as the extras" is a list of values before it is a list of things to click.
  const reading = commands.find(({ spans }) => spans.value && spans.target) ?? commands[0];
  const span = reading && listSlotOf(reading, tokens, labels);
  const listed = span ? tokens.slice(...span) : [];
  const isOfText = /^(character|letter|word|sentence|line|paragraph)s$/.test(
    listed.at(-1)?.word ?? '',
  );
  const items = (isOfText ? undefined : firstFew(listed)) ?? itemsIn(listed, labels);
  if (!reading || !span || items.length < 2) return [clause];

  const { intent, spans } = reading;
  return items.map((item, index) => {
    const isFurther =
      index > 0 && intent.kind === 'set' && spans.target && intent.verb !== 'remove';
    return parseClause(
      isFurther
        ? [...tokenise('add'), ...item, ...tokenise('to'), ...tokens.slice(...spans.target!)]
        : tokens.toSpliced(span[0], span[1] - span[0], ...item),
    );
  });
}

function listSlotOf(
  { intent, spans }: Reading,
  tokens: Token[],
  labels: Labels,
): [number, number] | undefined {
  if (ONE_AT_A_TIME.has(intent.kind)) return spans.target;
  if (intent.kind !== 'set' || !spans.value) return undefined;
  if (intent.verb === 'remove') return spans.value;
  const items = itemsIn(tokens.slice(...spans.value), labels);
  const areOptions = items.every((item) => labels.is(item));
  const mayBeOptions = labels.takeSeveral && (intent.verb === 'add' || intent.verb === 'choose');
  return areOptions || mayBeOptions ? spans.value : undefined;
}

function itemsIn(tokens: Token[], labels: Labels): Token[][] {
  const items: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    const isAnd =
      token.word === 'and' &&
      !isWithinNumber(tokens, at) &&
      !labels.contain(tokens.slice(Math.max(at - 1, 0), at + 2));
    const isArticle = token.word === 'and' && tokens[at + 1]?.word === 'the';
    if (token.word !== 'both' && !isAnd && !isArticle) items.at(-1)?.push(token);
    if (isAnd || isArticle || (token.pause && !labels.contain(tokens.slice(at, at + 2))))
      items.push([]);
  }
  const listed = items.filter((item) => item.length > 0);
  // A comma alone also sets off a description: "click Save, the one on the left".
  const isList =
    tokens.some(({ word }) => word === 'and') || listed.every((item) => labels.is(item));
  return isList ? withSharedNoun(listed) : [tokens];
}

/** "The first two rows" are the first row and the second row. */
function firstFew(tokens: Token[]): Token[][] | undefined {
  const [, end, count = ''] =
    /^(?:the )?(first|top|last|bottom) (\w+)\b/.exec(phraseOf(tokens)) ?? [];
  const length = count === 'one' ? 0 : (numberIn(count) ?? 0);
  if (length < 2 || length > MOST_COUNTED || /(nd|rd|th)$/.test(count)) return undefined;
  const noun = tokens.slice(tokens.findIndex(({ word }) => word === count) + 1);
  const from = end === 'first' || end === 'top' ? '' : ' to last';
  return Array.from({ length }, (_, at) => [...tokenise(`the ${at + 1}th${from}`), ...noun]);
}

/** "The first and third rows" is the first row and the third row. */
function withSharedNoun(items: Token[][]): Token[][] {
  const noun = items.at(-1)?.slice(-1) ?? [];
  const isOrdinal = ({ word }: Token): boolean =>
    /(st|nd|rd|th)$/.test(word) && numberIn(word) !== undefined;
  return items.map((item) =>
    item.slice(-1).every(isOrdinal) && !noun.every(isOrdinal) ? [...item, ...noun] : item,
  );
}
