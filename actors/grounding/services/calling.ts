import type { Call, Expectation, Move } from '#vocabulary';
import { type Decision, make } from '../outcome.ts';

export const UNSEEN: Expectation = { kind: 'nothing' };

export const calling = (
  call: Call,
  summary: string,
  expect: Expectation,
  risk?: Move['risk'],
): Decision => make({ purpose: 'finish', action: { kind: 'call', call }, expect, summary, risk });
