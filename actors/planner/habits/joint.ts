import type { Role } from '#vocabulary';
import {
  type Clause,
  commandIn,
  commandsIn,
  endsInText,
  isDictation,
  parseClause,
} from '../parsing/clause.ts';
import { BUTTONS, CHOICES, FIELDS, type Labels } from '../parsing/labels.ts';
import { phrase } from '../parsing/match.ts';
import { numberIn } from '../parsing/numbers.ts';
import { phraseOf, textOf, type Token } from '../parsing/tokens.ts';
import { soundsLikeChatter } from './chatter.ts';
import { editsText } from './editing.ts';
import { isNegated } from './negation.ts';
import { splitCount } from './repetition.ts';

/** The two sides of an "and", a "then" or a comma. */
interface Sides {
  left: Clause;
  /** What follows, at several lengths. */
  rights: Token[][];
  firm: boolean;
  /** No step comes before, so the screen is as the speaker sees it. */
  isFirst: boolean;
  labels: Labels;
}

/** The right side is more of the left, or a step, to which the left's verb may be carried over. */
type Verdict = 'whole' | 'unclear' | { carried: Token[] };

/** Buttons that a dialog or form will have, even if it is not open yet. */
const USUAL_BUTTON = phrase(
  '(save|submit|send|confirm|apply|ok|okay|cancel|continue|next|done|finish|create|update|delete|yes|no) [it|that|[the|my] (changes|form)]',
);
/** These verbs are about screens, so they begin a command even after the user's own text. */
const SCREEN_VERB = phrase('click|double click|right click|tap|tick|untick|uncheck|scroll');
const OWN_VERB = phrase('click|double click|right click|tick|untick|uncheck|scroll|type|spell');
const MARK = phrase('full stop|period|comma|question mark|exclamation (mark|point)');

/** A few words that may be a control's name, and where it is. */
const BARE_NAME = /^\w+( (?!the\b)\w+){0,2}( (in|on|from) the \w+)?$/;

export function judgeJoint(sides: Sides): Verdict {
  const { left, rights, firm, labels } = sides;
  // "Type see you then full stop" is all text.
  if (firm && isDictation(left) && isProse(left, []) && MARK.lengthAt(rights[0] ?? [], 0))
    return 'whole';
  const some = (test: (right: Token[]) => boolean): boolean => rights.some(test);
  const verb = verbOf(left);
  // In "disable Show failed and Show pending", the second is a box's name and no command.
  const isNextBox =
    !firm &&
    commandIn(left)?.intent.kind === 'toggle' &&
    commandIn(left)?.spans.target?.[1] === left.tokens.length;
  if (isNextBox && some((right) => labels.is(right, ['checkbox', 'switch']))) return 'whole';
  if (some((right) => isCommand(right, sides))) return { carried: [] };
  if (some((right) => !isButtonFor(right, labels) && isParallel(left, [...verb, ...right], labels)))
    return { carried: verb };

  // "Untick A and B" must not end by pressing B.
  const isListed = !endsInText(left) && commandIn(left)?.spans.target?.[1] === left.tokens.length;
  if (isListed && some((right) => labels.is(right, [...CHOICES, ...FIELDS])))
    return firm ? { carried: verb } : 'whole';
  const mayBeUnseen = firm || !sides.isFirst || !endsInText(left);
  if (some((right) => namesStep(right, labels) || (mayBeUnseen && USUAL_BUTTON.isAll(right))))
    return { carried: [] };

  const [right = []] = rights;
  if (!firm || isProse(left, right)) return 'whole';
  const touchesScreen = right.some(
    (token) =>
      token.word.length > 2 && labels.contain([token]) && !/^(the|this|that)$/.test(token.word),
  );
  // What a menu holds is not on screen until the step before has opened it.
  const last = commandIn(left)?.intent;
  const isInMenu = last?.kind === 'click' && BARE_NAME.test(phraseOf(right));
  return (touchesScreen || isInMenu) && !soundsLikeChatter(textOf(right))
    ? { carried: [] }
    : 'unclear';
}

const isButtonFor = (tokens: Token[], labels: Labels): boolean =>
  labels.is(tokens, BUTTONS) || USUAL_BUTTON.isAll(tokens);

export function isComplete(clause: Clause, labels: Labels): boolean {
  const { tokens } = clause;
  if (commandIn(withoutCount(tokens))) return true;
  // "Drag A and drop it on B" and "for the title, put Hello" are one step each.
  if (/^(drag|copy|for|in|on|under)$/.test(tokens[0]?.word ?? '')) return false;
  return (
    isNegated(clause, labels) ||
    namesStep(tokens, labels) ||
    editsText(withoutCount(tokens), labels, false) ||
    USUAL_BUTTON.isAll(tokens)
  );
}

/** Before a "then", it is enough that several words begin with one from the screen. */
export const beginsOnScreen = ({ tokens }: Clause, labels: Labels): boolean =>
  tokens.length > 1 &&
  !/^(the|a|an|my|to|in|for|on)$/.test(tokens[0]?.word ?? '') &&
  labels.contain(tokens.slice(0, 1)) &&
  !soundsLikeChatter(textOf(tokens)) &&
  !/^(to|with|as)$/.test(tokens.at(-1)?.word ?? '');

export const beginsStep = (tokens: Token[], labels: Labels): boolean =>
  commandIn(withoutCount(tokens)) !== undefined || namesStep(tokens, labels);

const withoutCount = (tokens: Token[]): Clause => parseClause(splitCount(tokens).tokens);

/** Words with no known verb are a step if they name a button, or a field and its value. */
function namesStep(tokens: Token[], labels: Labels): boolean {
  if (labels.is(tokens, [...BUTTONS, 'link', 'tab'])) return true;
  const isOffered = labels.offer(tokens[0]?.word ?? '') && !soundsLikeChatter(textOf(tokens));
  if (isOffered && labels.mention(tokens)) return true;
  return parseClause(tokens).readings.some(({ intent, spans: { target, other } }) => {
    if (intent.kind !== 'set' || !target) return false;
    const name = tokens.slice(...target);
    const value = tokens.slice(...(other ?? [0, 0]));
    if (other && isPair(name, value, labels)) return true;
    return endsInLabel(name, /^(on|off)$/i.test(intent.value) ? CHOICES : FIELDS, labels);
  });
}

/** "Urgency high" and "six shirts" need no field of that name: a caption, or part of a name, will do. */
function isPair(name: Token[], value: Token[], labels: Labels): boolean {
  if (labels.is(name)) return isDatum(value) || labels.is(value);
  return isDatum(value) && labels.contain(name, FIELDS) && name.some(({ word }) => word.length > 3);
}

const isDatum = (tokens: Token[]): boolean =>
  numberIn(tokens[0]?.word ?? '') !== undefined || /^\p{Lu}|^\d|@| dot /u.test(textOf(tokens));

/** "Shipping city" is the City field, and the word before it is also on screen. */
const endsInLabel = (tokens: Token[], roles: Role[], labels: Labels): boolean =>
  tokens.some((_, at) => labels.is(tokens.slice(at), roles)) && labels.mention(tokens);

function isCommand(right: Token[], { left, firm, isFirst, labels }: Sides): boolean {
  const clause = withoutCount(right);
  // In "sort by price, highest first", the last words only say which way.
  const commands = commandsIn(clause).filter(
    ({ intent }) => intent.kind !== 'sort' || commandIn(left)?.intent.kind !== 'sort',
  );
  // Prose has a "then" of its own: "type mix the flour, then add the eggs".
  const mayBeProse = isDictation(left) && labels.takeProse && !OWN_VERB.lengthAt(right, 0);
  const isLabelledText =
    !commandIn(left) &&
    !labels.offer(left.tokens[0]?.word ?? '') &&
    !isButtonFor(left.tokens, labels) &&
    left.tokens.length > 2;
  const isOpenEnded =
    (endsInText(left) || isLabelledText) &&
    (!firm || mayBeProse) &&
    left.tokens.at(-1)?.quotation === undefined;
  if (editsText(clause, labels, isOpenEnded && !firm && isDictation(left))) return true;
  if (!isOpenEnded) return commands.length > 0 || isNegated(clause, labels);

  // "And close the door" may be more of the user's text, unless the screen has a door.
  const isAboutScreens = !isDictation(left) && (!isFirst || SCREEN_VERB.lengthAt(right, 0) > 0);
  return commands.some(({ intent, spans: { target, value, text } }) => {
    // Capitals in mid-sentence are a title's: "Stop and Go Back".
    if (!target || intent.kind === 'press') return !value && !text && !isTitled(right, left);
    return isAboutScreens || labels.mention(clause.tokens.slice(...target));
  });
}

const isTitled = (right: Token[], left: Clause): boolean =>
  right.every(({ raw }) => /^\p{Lu}/u.test(raw)) &&
  !/[.!?]\s*$/.test(left.tokens.at(-1)?.raw ?? '');

/** The words before a clause's first slot, which the next clause may leave unsaid. */
function verbOf(clause: Clause): Token[] {
  const spans = commandIn(clause)?.spans;
  const starts = [spans?.target, spans?.value].flatMap((span) => (span ? [span[0]] : []));
  return clause.tokens.slice(0, starts.length > 0 ? Math.min(...starts) : 1);
}

/** Whether the words, with the verb carried over, have the same shape as the step before. */
function isParallel(left: Clause, tokens: Token[], labels: Labels): boolean {
  const models = commandsIn(left).filter(({ spans }) => spans.target);
  if (!commandIn(left)) {
    const isOwnVerb = labels.offer(tokens[1]?.word ?? '');
    return (
      left.tokens.length > 1 &&
      labels.offer(tokens[0]?.word ?? '') &&
      !isOwnVerb &&
      labels.mention(tokens)
    );
  }
  return commandsIn(parseClause(tokens)).some(({ intent, spans: { target, value } }) => {
    const isAlike = models.some(
      (model) => model.intent.kind === intent.kind && !model.spans.value === !value,
    );
    if (!isAlike || !target) return false;
    if (isDictation(left)) return labels.is(tokens.slice(...target), FIELDS);
    const isMoreThanAnItem = value !== undefined || target[1] < tokens.length;
    return intent.kind === 'press' || (isMoreThanAnItem && labels.mention(tokens.slice(...target)));
  });
}

/** Whether what follows a "then" is more of the text that is being typed. */
function isProse(left: Clause, right: Token[]): boolean {
  if (!endsInText(left) || left.tokens.at(-1)?.quotation !== undefined) return false;
  return isDictation(left) || soundsLikeChatter(textOf(right));
}
