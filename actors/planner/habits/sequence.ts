import type { Role } from '#vocabulary';
import { type Clause, commandIn, parseClause } from '../parsing/clause.ts';
import { BUTTONS, CHOICES, FIELDS, type Labels } from '../parsing/labels.ts';
import { phrase } from '../parsing/match.ts';
import { isWithinNumber } from '../parsing/numbers.ts';
import { phraseOf, textOf, type Token } from '../parsing/tokens.ts';
import { isPreamble, withoutCourtesy } from './courtesy.ts';
import { beginsOnScreen, beginsStep, isComplete, judgeJoint } from './joint.ts';

const THEN = phrase(
  '[and] (then|after that|afterwards|finally|(once|when|after) (thats|that is|its|youre) (done|finished)|once youve done that)|and (now|next)',
);
const AND = phrase('and [also]|but|plus');
const NAMED: Role[] = [...BUTTONS, ...CHOICES, ...FIELDS, 'link', 'tab', 'treeitem'];
const REPEATABLE = /^(press|scroll|adjust|type)$/;
/** No step is longer than this, short of the text that it types. */
const LONGEST_STEP = 40;

/** A place where one step may end and the next begin. */
interface Joint {
  from: number;
  to: number;
  /** "Then" always joins steps; "and" and a comma also join names and plain text. */
  firm: boolean;
}

/** Splits an utterance into its steps. `unclear` is a part that cannot be made sense of. */
export function splitSteps(tokens: Token[], labels: Labels): { steps: Clause[]; unclear?: string } {
  const joints = jointsIn(tokens, labels);
  const steps: Clause[] = [];
  let start = 0;
  let verb: Token[] = [];
  const clauseUpTo = (end: number): Clause =>
    parseClause(withoutCourtesy([...verb, ...tokens.slice(start, end)], labels));

  for (const [index, { from, to, firm }] of joints.entries()) {
    // The next step may hold joints of its own, so it is tried at several lengths.
    const ends = [...joints.slice(index + 1, index + 3).map((joint) => joint.from), tokens.length];
    const rights = [...new Set(ends.map((end) => Math.min(end, to + LONGEST_STEP)))].map((end) =>
      withoutCourtesy(tokens.slice(to, end), labels),
    );
    if (from - start > LONGEST_STEP && !rights.some((right) => beginsStep(right, labels))) continue;
    if (!firm && isPreamble(tokens.slice(start, from), tokens[to]!)) continue;
    const left = clauseUpTo(from);
    if (!isComplete(left, labels) && !(firm && beginsOnScreen(left, labels))) continue;

    const verdict = judgeJoint({ left, rights, firm, isFirst: steps.length === 0, labels });
    if (verdict === 'whole') continue;
    if (verdict === 'unclear') return { steps, unclear: textOf(rights[0] ?? []) };
    // "Save, just save" is said twice, and meant once.
    const isEcho =
      !firm &&
      phraseOf(left.tokens) === phraseOf(rights[0] ?? []) &&
      !REPEATABLE.test(commandIn(left)?.intent.kind ?? '');
    if (!isEcho) steps.push(left);
    verb = verdict.carried;
    start = to;
  }
  const last = clauseUpTo(tokens.length);
  const stranded = joints.find(({ from, firm }) => firm && from > start);
  if (
    stranded &&
    last.readings.every(({ vague, intent }) => vague && /^(loose|set)$/.test(intent.kind))
  ) {
    return { steps, unclear: textOf(tokens.slice(start, stranded.from)) };
  }
  return { steps: [...steps, last] };
}

function jointsIn(tokens: Token[], labels: Labels): Joint[] {
  const joints: Joint[] = [];
  for (let at = 1; at < tokens.length; at++) {
    const then = THEN.lengthAt(tokens, at);
    const to = at + (then || AND.lengthAt(tokens, at));
    if (to >= tokens.length || (to === at && !tokens[at - 1]?.pause)) continue;
    // Labels are kept without articles, so the word after one is what counts.
    const end = to + (/^(the|a|an|my)$/.test(tokens[to]?.word ?? '') ? 2 : 1);
    // A sentence on screen may have a "then", and is still no name.
    if (
      !labels.contain(tokens.slice(at - 1, end), then ? NAMED : undefined) &&
      !isWithinNumber(tokens, at)
    )
      joints.push({ from: at, to, firm: then > 0 });
    at = to;
  }
  return joints;
}
