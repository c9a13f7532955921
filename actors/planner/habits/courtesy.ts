import { commandIn, isDictation, parseClause } from '../parsing/clause.ts';
import type { Labels } from '../parsing/labels.ts';
import { phrase } from '../parsing/match.ts';
import type { Token } from '../parsing/tokens.ts';

const OPENING = phrase(
  [
    'ok|okay|alright|all right|so|well|oh|ah|hey|sayso|computer|yeah|yes|now|and|then|also|just|actually|finally|please|kindly|quickly',
    '(can|could|would|will) (you|we) [possibly|maybe|perhaps]|(can|could) i (get|ask|have) you [to]|please to',
    '(would|could) you be (able|so kind as|kind enough) to|is it possible to|any chance you (can|could)|do you think you (can|could)',
    'i (was wondering|wonder) if you (can|could|would)|(it would|itd) be (great|good|nice) if you (can|could|would)',
    '(hang|hold) on [a (sec|second|moment|minute)]|one (sec|second|moment)|go on [then]|come on|anyway|listen|yep|yup|cool|basically|simply|lastly',
    '(im|i am|were|we are) (going|ready) to|i (have|got) to|i gotta|we (want|have) to|id love to|why not|what i (want|need) is to',
    '(i [also|just|now|really] (want|need|would like)|id [also|just|really] like|we [also|just] need) [you] to|i wanna|lets|let me|let us',
    'go ahead [and]|go and|(dont|do not) forget to|be sure to|make sure (to|you)|why dont (you|we)|try (to|and)',
    'i think|i guess|lets see if you can|see if you can|help me|time to|how about (you|we)|you (can|should)|do me a (favour|favor) and',
  ].join('|'),
);
/** "Right" and "first" are also directions, unless a pause sets them off. */
const SET_OFF = phrase(
  'no|right|first|next|like|sure|great|good|fine|thanks|sorry|do|wait|look|hi|hello',
);
/** "Can I see the reports" is a request, and "can I delete this" only a question. */
const MAY_I = phrase('(can|could|may) i [please|just] (see|view|go|look|open|have|get)');
const MIND = phrase('(would|do) you mind');
const CLOSING = phrase(
  'please|for me|(would|will|could|can) you|if you (can|could|would|dont mind)|if (thats|its) (ok|okay|alright|all right)|if possible|real quick|if you please|if youd be so kind|when you (can|get a (chance|moment|second))',
);
const UNFINISHED = phrase('the (word|words)|with');
const THANKS = phrase('thanks [a lot]|thank you [very much]|cheers|ta|ok|okay|yeah|right|mate');

/** Takes the politeness off both ends of a command, but not off a label or dictated text. */
export function withoutCourtesy(said: Token[], labels: Labels): Token[] {
  let tokens = said;
  for (let length; (length = openingOf(tokens)) && !labels.is(tokens);) {
    const rest = tokens.slice(length);
    tokens = MIND.lengthAt(tokens, 0) ? imperative(rest) : rest;
  }
  const wasAsked = tokens.length < said.length;
  const last = tokens.at(-1);
  if (wasAsked && last) tokens = tokens.with(-1, { ...last, raw: last.raw.replace(/\?\s*$/, '') });

  for (let length; (length = closingOf(tokens));) {
    if (!wasAsked && isDictation(parseClause(tokens))) break;
    // "Delete the word please" and "replace kindly with please" are about that very word.
    if (UNFINISHED.lengthAtEnd(tokens.slice(0, -length))) break;
    tokens = tokens.slice(0, -length);
  }
  return tokens;
}

function openingOf(tokens: Token[]): number {
  const isSetOff =
    tokens[0]?.pause ||
    (/^(first|do|right|wait)$/.test(tokens[0]?.word ?? '') && beginsWithVerb(tokens.slice(1)));
  const setOff = isSetOff ? SET_OFF.lengthAt(tokens, 0) : 0;
  const length = Math.max(
    OPENING.lengthAt(tokens, 0),
    MIND.lengthAt(tokens, 0),
    MAY_I.lengthAt(tokens, 0) - 1,
    setOff,
  );
  return length < tokens.length ? length : 0;
}

/** "Right click" is a verb of its own. */
const beginsWithVerb = (tokens: Token[]): boolean =>
  tokens.length > 1 && tokens[0]?.word !== 'click' && commandIn(parseClause(tokens)) !== undefined;

/** Whether the words are nothing but the opening of a command: "okay, so". */
export function isPreamble(tokens: Token[], next: Token): boolean {
  let rest = [...tokens, next];
  for (let length; (length = openingOf(rest));) rest = rest.slice(length);
  return rest.length <= 1;
}

function closingOf(tokens: Token[]): number {
  const thanks = THANKS.lengthAtEnd(tokens);
  const isThanks = tokens.at(-thanks - 1)?.pause || tokens.at(-thanks - 1)?.word === 'please';
  const length = CLOSING.lengthAtEnd(tokens) || (isThanks ? thanks : 0);
  return length < tokens.length ? length : 0;
}

/** "Would you mind closing it" is "close it". */
function imperative([verb, ...rest]: Token[]): Token[] {
  if (!verb) return [];
  const stem = verb.word.replace(/ing$/, '');
  const spellings = [stem, `${stem}e`, stem.slice(0, -1)].map((word) => [
    { ...verb, word, raw: `${word} ` },
    ...rest,
  ]);
  const known = spellings.find((tokens) => parseClause(tokens).readings[0]?.vague === false);
  return known ?? [verb, ...rest];
}
