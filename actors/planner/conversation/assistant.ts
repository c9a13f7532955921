import { SECRET, topicOf } from '#contract';
import type { TaskEvent } from '#vocabulary';
import { textOf, type Token } from '../parsing/tokens.ts';

/** Only words that say so are a goal. Words that were merely not understood never are. */
const GOALS = [
  /^(?:new goal\b[\s,:.]*|goal[,:.]\s*|your goal is to\s+|(?:work|figure) out how to\s+)(?<goal>\S.*\s.*)$/is,
  // A judgement, and then something to do with what it picks.
  /^(?<goal>(?:find|locate|look for|work out|figure out) (?:me )?(?:the|my|our) (?!(?:latest|nearest|interest|request|test|guest|rest|contest|manifest|digest|forest|west)\b)(?:\w{3,}est|most|least|best|worst) .+?,? (?:and|then|and then) \w+ (?:it|them|that|those)\b.*)$/is,
  /^(?<goal>(?:find|locate|look for) (?:the|my|our) \w.* (?:with|that has) the (?:\w{3,}est|most|least) .+?,? (?:and|then|and then) \w+ (?:it|them)\b.*)$/is,
];

const NO_SECRETS = 'A goal never handles a password or code, so nothing was done.';

const CONSENT = /^(download|fetch|get|install) the (local )?language model$/i;
const EXPRESS = /^(?:question[,:.]|ask sayso\b[,:]?)\s*(?<question>\S.*)$/is;

/** A goal, or a question that says that it is one. Neither is ever read as a command. */
export function forAssistant(tokens: Token[]): TaskEvent[] | undefined {
  const text = textOf(tokens);
  const goal = GOALS.map((pattern) => pattern.exec(text)?.groups?.goal).find(Boolean);
  if (goal && SECRET.test(goal)) {
    return [
      { type: 'secret.noticed' },
      { type: 'plan.declined', reason: NO_SECRETS, recalled: {} },
    ];
  }
  if (goal) return [{ type: 'goal.set', goal, recalled: {} }];
  if (CONSENT.test(text))
    return [{ type: 'question.posed', to: 'setup', question: text, recalled: {} }];
  const question = EXPRESS.exec(text)?.groups?.question;
  return question
    ? [{ type: 'question.posed', to: 'conversation', question, recalled: {} }]
    : undefined;
}

const ASKS =
  /^((who|what|when|where|which|why|how)(['’]?s)?|(is|are|was|were|does|did|has|will|should|can|could|would) \S+ \S+|do (you|i|we|they|people)|tell me|explain|define|describe)\b/i;
/** The model cannot see the screen, and would make its answer up. */
const ABOUT_THE_SCREEN =
  /^what(['’]?s| is) in\b|\b(here|set to|(un)?(ticked|checked|selected)|(this|the|my) (page|screen|form|window|dialog|tab)|field|checkbox|button|dropdown)\b|\b(say|on|off)\W*$/i;

/** A question may be about the screen, so it goes to the conversation only if that has no answer. */
export function noticeQuestion(tokens: Token[], said: string): TaskEvent[] {
  const structured = topicOf(said) !== undefined;
  const text = textOf(tokens);
  const isFollowUp = /^and\b.*\?\s*$/is.test(said);
  const isQuestion = (ASKS.test(text) || isFollowUp) && !ABOUT_THE_SCREEN.test(text);
  return structured || isQuestion ? [{ type: 'question.noticed', structured }] : [];
}
