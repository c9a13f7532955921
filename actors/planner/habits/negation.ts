import { type Clause, commandIn, endsInText, parseClause } from '../parsing/clause.ts';
import { BUTTONS, CHOICES, type Labels } from '../parsing/labels.ts';
import { phrase } from '../parsing/match.ts';
import { textOf, type Token } from '../parsing/tokens.ts';
import { isPreamble } from './courtesy.ts';

const NEGATION = phrase(
  'dont|do not|never|not|no need for|hold off|never mind|forget about|no need to|id rather not|avoid|without|whatever you do|(i|we) (dont|do not) (want|need) [you] to|(you|we|i) (shouldnt|should not|must not|mustnt)',
);
const EXCEPTION = phrase(
  'but (not|dont|do not|leave)|and (not|dont|do not|leave)|instead of|rather than',
);
const ALONE = phrase(
  '(alone|be|untouched|as (is|it is|they are)|the way it is|how it is) [for now]',
);
const PAUSED_EXCEPTION = phrase('not|dont|do not|leave');

/** Whether the words say what not to do. A label such as "Don't save" is still a label. */
export function isNegated({ tokens, readings }: Clause, labels: Labels): boolean {
  const isLeftAlone = /^(leave|keep)$/.test(tokens[0]?.word ?? '') && ALONE.lengthAtEnd(tokens) > 0;
  const negation = isLeftAlone || NEGATION.lengthAt(tokens, 0) > 0;
  if (!negation || labels.is(tokens)) return false;
  // "I don't want to get offers" turns something off; "I don't want to save" does nothing.
  return !readings.some(({ intent, spans }) => {
    const [start] = spans.target ?? [0];
    return (
      intent.kind === 'toggle' &&
      /^(i|we)$/.test(tokens[0]?.word ?? '') &&
      start > 0 &&
      !/^(to|you)$/.test(tokens[start]?.word ?? '')
    );
  });
}

/** Drops a closing "but not Parking", which names what is to be left alone. */
export function withoutException(tokens: Token[], labels: Labels): Token[] {
  for (let at = 1; at < tokens.length - 1; at++) {
    const paused = tokens[at - 1]?.pause && PAUSED_EXCEPTION.lengthAt(tokens, at);
    const length = EXCEPTION.lengthAt(tokens, at) || paused;
    if (!length || labels.contain(tokens.slice(at - 1, at + 2))) continue;
    // "Hang on, don't save" has no command before its "don't".
    if (isPreamble(tokens.slice(0, at), tokens[at]!)) continue;
    const clause = parseClause(tokens.slice(0, at));
    const rest = tokens.slice(at + length);
    // "Thursday instead of Tuesday" corrects what is written.
    if (tokens[at]?.word === 'instead' && labels.takeProse && labels.written(textOf(rest)))
      continue;
    const named = commandIn(parseClause(rest))?.spans.target;
    const isAboutScreen = named
      ? labels.mention(rest.slice(...named))
      : labels.is(rest, [...CHOICES, ...BUTTONS]);
    if (!endsInText(clause) || isAboutScreen) return clause.tokens;
  }
  return tokens;
}
