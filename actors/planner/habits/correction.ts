import { type Clause, commandIn, endsInText, isDictation, parseClause } from '../parsing/clause.ts';
import { BUTTONS, CHOICES, FIELDS, type Labels } from '../parsing/labels.ts';
import { phrase } from '../parsing/match.ts';
import { isOrdinal, isWithinNumber, numberIn } from '../parsing/numbers.ts';
import { phraseOf, type Token } from '../parsing/tokens.ts';

const PLAIN_MARKER = phrase(
  '(no|oh|oops) [no] (wait|weight|sorry|actually|hang on|hold on|i mean|i meant)|(wait|actually|sorry) no|sorry i (mean|meant)|or rather',
);
/** These are everyday words too, so they correct only after a pause, and never dictation. */
const PAUSED_MARKER = phrase('no|wait|sorry|actually|oops|rather|hang on|hold on');
const SPOKEN_MARKER = phrase('i (mean|meant)|make that|scratch that|strike that');
const LEAD_IN = phrase('i (mean|meant)|make (that|it)|no|wait|sorry|actually|just|lets (say|do)');
export const RETRACTION = phrase(
  'never mind [that]|nevermind|forget (it|that|about it)|cancel that|leave it [alone|as it is|be]|(dont|do not) [bother|do (it|that)]|not (yet|now)|scratch that|ignore that|skip (it|that)|hold off',
);

export interface Correction {
  before: Token[];
  /** Empty if what came before was taken back. */
  after: Token[];
}

/** The first place where the speaker corrects themselves. */
export function findCorrection(tokens: Token[], labels: Labels): Correction | undefined {
  for (let at = 1; at < tokens.length; at++) {
    const paused = tokens[at - 1]?.pause === true;
    const plain = PLAIN_MARKER.lengthAt(tokens, at);
    const doubtful = Math.max(
      SPOKEN_MARKER.lengthAt(tokens, at),
      paused ? PAUSED_MARKER.lengthAt(tokens, at) : 0,
    );
    const retracts = RETRACTION.lengthAt(tokens, at) === tokens.length - at;
    if (!plain && !doubtful && !retracts) continue;
    // Nothing has been said yet that could be wrong: "set the title to Sorry, no refunds".
    if (!paused && /^(to|with|as|type|write|put|say|enter)$/.test(tokens[at - 1]?.word ?? ''))
      continue;
    const before = tokens.slice(0, at);
    if (labels.contain(tokens.slice(at - 1, at + 2)) || labels.is(tokens.slice(at))) continue;
    const clause = parseClause(before);
    if (!plain && isDictation(clause) && clause.readings[0]?.intent.kind === 'type')
      return undefined;
    // "Sorry, no refunds" has no second pause, as "Oslo, no, Bergen" has.
    if (!plain && tokens[at]?.word === 'no' && !tokens[at]?.pause && endsInText(clause)) continue;
    if (!paused && !plain && (!commandIn(clause) || (retracts && endsInText(clause)))) continue;

    let after = tokens.slice(at + (plain || doubtful));
    for (let length; (length = LEAD_IN.lengthAt(after, 0)) && !labels.is(after);) {
      after = after.slice(length);
    }
    const withdrawn = retracts || RETRACTION.lengthAtEnd(after) > 0;
    return { before, after: withdrawn ? [] : after };
  }
  return undefined;
}

/** Puts a fragment in the place of what it corrects: "set the city to Oslo", then "Bergen". */
export function amend(clause: Clause, fragment: Token[], labels: Labels): Token[] {
  const { tokens, readings } = clause;
  const targets = readings.map(({ spans }) => tokens.slice(...(spans.target ?? [0, 0])));
  const reading =
    readings[targets.findIndex((words) => labels.is(words))] ??
    readings[targets.findIndex((words) => words.length > 1 && labels.mention(words))];
  const { target, other, value = reading && other } = (reading ?? readings[0])?.spans ?? {};
  const words = tokens.map(({ word }) => word);
  const [first, last] = [fragment[0]?.word ?? '', fragment.at(-1)?.word ?? ''];

  if (/^(on|off|up|down)$/.test(phraseOf(fragment))) {
    const opposite = words.findLastIndex((word) => /^(on|off|up|down)$/.test(word));
    if (opposite >= 0) return tokens.toSpliced(opposite, 1, ...fragment);
  }
  // A number corrects a number.
  const isNumeral = (word: string): boolean => !isOrdinal(word) && numberIn(word) !== undefined;
  const end = words.findLastIndex(isNumeral) + 1;
  if (end > 0 && fragment.every(({ word }) => isNumeral(word))) {
    const start =
      words.findLastIndex(
        (word, at) => at < end && !isNumeral(word) && !isWithinNumber(tokens, at),
      ) + 1;
    return tokens.toSpliced(start, end - start, ...fragment);
  }
  const repeated = /^(to|in|into|as|with|for|by|under)$/.test(first)
    ? words.lastIndexOf(first)
    : -1;
  if (repeated > 0) return [...tokens.slice(0, repeated), ...fragment];
  if (
    !commandIn(clause) &&
    !(reading && other) &&
    !labels.is(fragment, BUTTONS) &&
    tokens.length > 1
  ) {
    // What is corrected is the option at the end, or else as many words as replace it.
    const option = tokens.findIndex((_, at) => at > 0 && labels.is(tokens.slice(at), CHOICES));
    const kept = option > 0 ? option : Math.max(tokens.length - fragment.length, 1);
    return labels.offer(first) ? fragment : [...tokens.slice(0, kept), ...fragment];
  }

  const described = target ? tokens.slice(...target) : [];
  const isField = labels.is(fragment, FIELDS) || last === 'one' || last === described.at(-1)?.word;
  const span = !value || (target && isField) ? target : value;
  if (!span) return fragment;
  const noun = last === 'one' && fragment.length > 1 ? described.slice(-1) : fragment.slice(-1);
  return tokens.toSpliced(span[0], span[1] - span[0], ...fragment.slice(0, -1), ...noun);
}
