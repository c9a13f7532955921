import type { PlanRequest } from '#contract';
import type { Memory, Step, TaskEvent } from '#vocabulary';
import { forAssistant, noticeQuestion } from './conversation/assistant.ts';
import { askDocuments } from './conversation/documents.ts';
import { help } from './conversation/help.ts';
import { withHistory } from './conversation/history.ts';
import { recall } from './conversation/recall.ts';
import { reply } from './conversation/reply.ts';
import { askResearch } from './conversation/research.ts';
import { withoutCourtesy } from './habits/courtesy.ts';
import { inMode } from './modes/in-mode.ts';
import { labelsOn } from './parsing/labels.ts';
import { tokenise, withoutEnding } from './parsing/tokens.ts';
import { planPhrases } from './phrases/plan-phrases.ts';
import { teaching } from './phrases/teaching.ts';
import { understand } from './steps.ts';

const PRONOUN = /\b(it|that|this|there|them|same)\b/i;

/** Turns an utterance into steps, and says which of its memory that took. */
export const plan = (request: PlanRequest): TaskEvent[] =>
  withHistory(inMode(request, interpret), request.memory);

/** Reads the words as a reply, as a reference to the last step, or by the grammar. */
function interpret(request: PlanRequest): TaskEvent[] {
  const { observation, memory } = request;
  const labels = labelsOn(observation);
  const said = tokenise(withoutEnding(request));
  const tokens = withoutCourtesy(said, labels);

  const conversation =
    reply(said, request) ??
    reply(tokens, request) ??
    teaching(tokens, labels) ??
    planPhrases(said, request, labels) ??
    (labels.is(tokens)
      ? undefined
      : (recall(tokens, memory) ??
        help(tokens) ??
        askDocuments(tokens) ??
        askResearch(tokens) ??
        forAssistant(tokens)));
  if (conversation) return conversation;

  const understanding = understand(said, labels);
  const question = noticeQuestion(tokens, request.text);
  if ('declined' in understanding) {
    return [...question, { type: 'plan.declined', reason: understanding.declined, recalled: {} }];
  }
  const { steps } = understanding;
  return [...question, { type: 'plan.proposed', steps, recalled: recalledFor(steps, memory) }];
}

/** Only a command that refers back may lean on the last one. Any other tie is asked about. */
function recalledFor([first]: Step[], { it }: Memory): Memory {
  return first && (PRONOUN.test(first.said) || first.readings[0]?.kind === 'submit') ? { it } : {};
}
