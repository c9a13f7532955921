import { SECRET } from '#contract';
import type { TaskEvent, Teaching } from '#vocabulary';
import { soundsLikeChatter } from '../habits/chatter.ts';
import { withoutCourtesy } from '../habits/courtesy.ts';
import { commandIn, parseClause } from '../parsing/clause.ts';
import type { Labels } from '../parsing/labels.ts';
import { phrase } from '../parsing/match.ts';
import { numberIn } from '../parsing/numbers.ts';
import { phraseOf, textOf, type Token, tokenise } from '../parsing/tokens.ts';
import { type Segment, segmentsOf } from './segments.ts';

const WHEN = phrase(
  '[from now on|remember [that]] (when|whenever|(every|each|any|next) time) i say',
);
const THEN_DO = phrase(
  '[then|please|just] (do|i mean|(that|it) means|i want you to|you should)|then|please',
);
const REMEMBER = phrase('remember [all [of]] (that|this|those|it|the last (command|step)) as');
const REMEMBER_SOME = /^remember the last (\w+) (?:commands|steps|things) as /;
const KEEP = phrase('remember (that|this) [(choice|answer|for next time)]|always [do] that [one]');
const UNLEARN = phrase('unlearn|forget (the|my) (routine|phrase) [called]');
const LIST = phrase(
  'what have you (learned|learnt)|what have i taught you|(list|show [me]|what are) [all] my routines',
);
const LONGEST_PHRASE = 12;

const HOW = 'Say it as: “when I say wrap up, click Save”.';
const NO_SECRETS = 'A routine cannot hold a password or another secret, so nothing was saved.';

/** Reads "when I say X, do Y", "remember that as X" and the like. */
export function teaching(said: Token[], labels: Labels): TaskEvent[] | undefined {
  const opening = WHEN.lengthAt(said, 0);
  const taught = opening > 0 ? definitionIn(said.slice(opening), labels) : requestIn(said);
  const decline = (reason: string): TaskEvent => ({ type: 'plan.declined', reason, recalled: {} });
  if (taught?.kind === 'define' && holdsSecret(taught.command)) {
    return [{ type: 'secret.noticed' }, decline(NO_SECRETS)];
  }
  // "Remember this choice" may be a checkbox.
  if (taught && !labels.is(said)) return [{ type: 'teaching.offered', teaching: taught }];
  // Whatever follows "when I say" is for later, and must not be carried out now.
  return opening > 0 ? [decline(`No routine was saved. ${HOW}`)] : undefined;
}

const ENTERS = /\b(type|set|put|enter|fill|write|spell|change|is)\b/i;

const holdsSecret = (command: string): boolean =>
  SECRET.test(command) &&
  (ENTERS.test(command) || segmentsOf(tokenise(command)).some(isBareSecret));

/** A field and its value need no verb: "password hunter2". "Pin this tab" has one. */
function isBareSecret({ tokens }: Segment): boolean {
  const words = phraseOf(tokens).replace(/^pin (this|that|it|the|my)\b/, '');
  return SECRET.test(words) && !commandIn(parseClause(tokens));
}

function requestIn(tokens: Token[]): Teaching | undefined {
  const from = (at: number): string => textOf(tokens.slice(at));
  if (KEEP.isAll(tokens)) return { kind: 'keep' };
  if (LIST.isAll(tokens)) return { kind: 'list' };
  const [unlearn, remember] = [UNLEARN, REMEMBER].map((each) => each.lengthAt(tokens, 0));
  if (unlearn && from(unlearn)) return { kind: 'unlearn', phrase: from(unlearn) };
  if (remember && from(remember)) return { kind: 'name', phrase: from(remember), count: 1 };
  const [, some] = REMEMBER_SOME.exec(phraseOf(tokens.slice(0, 7))) ?? [];
  const count = some && numberIn(some);
  return count && Number.isInteger(count) ? { kind: 'name', phrase: from(6), count } : undefined;
}

/** The phrase ends at a pause, a closing quote or a "do"; failing those, where a command begins. */
function definitionIn(tokens: Token[], labels: Labels): Teaching | undefined {
  const splits = tokens.slice(0, LONGEST_PHRASE).map((last, index) => {
    const link = THEN_DO.lengthAt(tokens, index + 1);
    const rest = tokens.slice(index + 1 + link);
    const first = withoutCourtesy(segmentsOf(rest)[0]!.tokens, labels);
    return {
      words: tokens.slice(0, index + 1),
      rest,
      isMarked: last.pause || last.quotation !== undefined || link > 0,
      // It may as well join two of the routine's steps.
      isJoint: /^(then|and)$/.test(tokens[index + 1]?.word ?? '') && last.quotation === undefined,
      // The "up" of "wrap up, then…" is a command by itself, but not here.
      isWord: first.length === 1 && rest.length > 1,
      hasVerb: first.length > 0 && commandIn(parseClause(first)) !== undefined,
      isOrder: first.length > 0 && !soundsLikeChatter(textOf(first)),
    };
  });
  const split =
    splits.find(
      ({ isMarked, isJoint, hasVerb, isOrder }) => isMarked && !isJoint && (hasVerb || isOrder),
    ) ??
    splits.find(({ isMarked, hasVerb, isOrder, isWord }) =>
      isMarked ? hasVerb || isOrder : hasVerb && !isWord,
    );
  return split && { kind: 'define', phrase: textOf(split.words), command: textOf(split.rest) };
}
