import { type LanguageModel, researching } from '#contract';
import { draft } from '../../actors/research/draft.ts';
import { type Available, plan } from '../../actors/research/planning/plan.ts';
import { takeStep, type Tools } from '../../actors/research/take-step.ts';
import { type Desk, type DeskParts, openDesk } from '../kernel/research/desk.ts';

interface Parts extends DeskParts {
  tools: Tools;
  available(): Promise<Available>;
  language: LanguageModel;
}

/** The desk, with its actor on the bus. Neither is given a Surface or the executor's gate. */
export async function openResearch({ tools, available, language, ...parts }: Parts): Promise<Desk> {
  const desk = openDesk(parts);
  await Promise.all([
    parts.bus.serve(researching.plan, async (request) => {
      const signal = desk.redeem(request.task);
      return [await plan(request, await available(), language, signal)];
    }),
    parts.bus.serve(researching.step, async (request) => [
      await takeStep(request, tools, desk.redeem(request.task, request.receipt)),
    ]),
    parts.bus.serve(researching.draft, async (request) => [
      await draft(request, language, desk.redeem(request.task)),
    ]),
  ]);
  return desk;
}
