import { researchOrderIn } from '#contract';
import type { TaskEvent } from '#vocabulary';
import { textOf, type Token } from '../parsing/tokens.ts';

/** The subject has two words at least: "research papers" is more likely a link. */
const REQUEST =
  /^(?:(?:do|start) (?:some |a )?research(?: task)? (?:on|into|about)|research(?=[,:]? \S+ \S))[\s,:]+(?<question>.+)$/isu;

/** "Research ...", which only proposes a plan, and the orders for a task that exists. */
export function askResearch(tokens: Token[]): TaskEvent[] | undefined {
  const text = textOf(tokens);
  const subject = REQUEST.exec(text)?.groups?.question;
  // A subject that reads as an order must not become one.
  const question = researchOrderIn(text) || researchOrderIn(subject ?? '') ? text : subject;
  return question
    ? [{ type: 'question.posed', to: 'research', question, recalled: {} }]
    : undefined;
}
