import { type Clause, commandIn, endsInText, isDictation, parseClause } from '../parsing/clause.ts';
import type { Labels } from '../parsing/labels.ts';
import { phrase } from '../parsing/match.ts';
import { textOf, type Token } from '../parsing/tokens.ts';
import { soundsLikeChatter } from './chatter.ts';
import { withoutCourtesy } from './courtesy.ts';
import { isNegated } from './negation.ts';
import { splitCount } from './repetition.ts';

const THEN = phrase('[and] (then|after that|afterwards|finally)|and (now|next)');
const AND = phrase('and [also]|but|plus');
/** No step is longer than this, short of the text that it types. */
const LONGEST_STEP = 40;

interface Joint {
  /** Where the left part ends and the right begins. */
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

  for (const [index, joint] of joints.entries()) {
    const ends = [...joints.slice(index + 1, index + 3).map(({ from }) => from), tokens.length];
    const rights = ends
      .filter((end) => end - joint.to <= LONGEST_STEP || joint.firm)
      .map((end) =>
        withoutCourtesy(tokens.slice(joint.to, Math.min(end, joint.to + LONGEST_STEP)), labels),
      );
    const stands = rights.some((right) => standsAlone(right, labels, false));
    if (!stands && joint.from - start > LONGEST_STEP) continue;
    const left = clauseUpTo(joint.from);
    if (!isComplete(left, labels)) continue;

    const wary = endsInText(left) && !joint.firm && !left.tokens.at(-1)?.quotation;
    const carried = verbOf(left);
    if (rights.some((right) => standsAlone(right, labels, wary))) verb = [];
    else if (rights.some((right) => continues(left, [...carried, ...right], labels)))
      verb = carried;
    else if (!joint.firm || isProse(left, rights[0] ?? [])) continue;
    else if (
      rights[0] &&
      !soundsLikeChatter(textOf(rights[0])) &&
      labels.mention(rights[0].slice(1))
    )
      verb = [];
    else return { steps, unclear: textOf(rights[0] ?? []) };
    steps.push(left);
    start = joint.to;
  }
  return { steps: [...steps, clauseUpTo(tokens.length)] };
}

function jointsIn(tokens: Token[], labels: Labels): Joint[] {
  const joints: Joint[] = [];
  for (let at = 1; at < tokens.length; at++) {
    const then = THEN.lengthAt(tokens, at);
    const to = at + (then || AND.lengthAt(tokens, at));
    if (to >= tokens.length || (to === at && !tokens[at - 1]?.pause)) continue;
    if (!labels.contain(tokens.slice(at - 1, to + 1)) || isSmall(tokens[to])) {
      joints.push({ from: at, to, firm: then > 0 });
    }
    at = to;
  }
  return joints;
}

/** An article is in no label as `Labels` keeps them, so finding it there proves nothing. */
const isSmall = (token: Token | undefined): boolean => /^(the|a|an|my)$/.test(token?.word ?? '');

function isComplete(clause: Clause, labels: Labels): boolean {
  const { tokens } = clause;
  const command = commandIn(parseClause(splitCount(tokens).tokens));
  // "Drag A and drop it on B" and "copy A and paste it into B" are one step each.
  if (!command && /^(drag|copy|for|in|under)$/.test(tokens[0]?.word ?? '')) return false;
  return command !== undefined || isNegated(clause, labels) || namesSomething(clause, labels);
}

/** Words without a known verb count as a step if they name what is on screen. */
function namesSomething({ tokens, readings }: Clause, labels: Labels): boolean {
  if (labels.is(tokens)) return true;
  if (soundsLikeChatter(textOf(tokens))) return false;
  if (labels.offer(tokens[0]?.word ?? '')) return labels.mention(tokens);
  return readings.some(
    ({ intent, spans }) =>
      intent.kind === 'set' && labels.is(tokens.slice(...(spans.target ?? []))),
  );
}

/** After the user's own text we must be `wary`: "and press on" may be more of it. */
function standsAlone(tokens: Token[], labels: Labels, wary: boolean): boolean {
  const clause = parseClause(splitCount(tokens).tokens);
  const commands = clause.readings.filter(({ vague }) => !vague);
  if (commands.length === 0)
    return namesSomething(clause, labels) || (!wary && isNegated(clause, labels));
  if (
    commands.every(({ intent }) => intent.kind === 'sort') &&
    !/^(sort|order)$/.test(tokens[0]?.word ?? '')
  )
    return false;
  if (!wary || labels.is(tokens)) return true;
  return commands.some(({ intent, spans: { target, value, text } }) =>
    target && intent.kind !== 'press' ? labels.mention(tokens.slice(...target)) : !value && !text,
  );
}

/** The words before a clause's first slot, which the next clause may leave unsaid. */
function verbOf(clause: Clause): Token[] {
  const spans = commandIn(clause)?.spans;
  const starts = [spans?.target, spans?.value].flatMap((span) => (span ? [span[0]] : []));
  return clause.tokens.slice(0, starts.length > 0 ? Math.min(...starts) : 1);
}

/** Whether the words, with the verb carried over, are a second step of the same kind. */
function continues(left: Clause, tokens: Token[], labels: Labels): boolean {
  const kinds = new Set(
    left.readings.filter(({ vague }) => !vague).map(({ intent }) => intent.kind),
  );
  if (kinds.size === 0) return labels.offer(tokens[0]?.word ?? '') && labels.mention(tokens);
  const needsValue = left.readings.some(
    ({ vague, spans }) => !vague && spans.value && spans.target,
  );
  return parseClause(tokens).readings.some(({ intent, vague, spans: { target, value } }) => {
    if (vague || !kinds.has(intent.kind) || !target || (needsValue && !value)) return false;
    const isWhole = value !== undefined || target[1] < tokens.length;
    return intent.kind === 'press' || (isWhole && labels.mention(tokens.slice(...target)));
  });
}

/** Whether what follows a "then" is more of the text that is being typed. */
function isProse(left: Clause, right: Token[]): boolean {
  if (!endsInText(left) || left.tokens.at(-1)?.quotation !== undefined) return false;
  return isDictation(left) || soundsLikeChatter(textOf(right));
}
