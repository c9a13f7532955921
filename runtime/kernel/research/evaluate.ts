import { isLasting, unreadLinks } from '#contract';
import type { EventOf, Verdict } from '#vocabulary';
import { changeSteps, type Dossier, pendingIn, runningIn } from './dossier.ts';

/** Judges what the running step came back with, before any other starts. */
export function evaluate(dossier: Dossier): EventOf<'step.evaluated'> {
  const { observation, evidence: known } = dossier;
  const step = runningIn(dossier)!;
  const { evidence = [], links = [] } = observation?.type === 'step.observed' ? observation : {};
  const kept = [...evidence.keys()].filter((at) => {
    const { topic, quote, passage } = evidence[at]!;
    const isNew = ![...known, ...evidence.slice(0, at)].some(
      (other) => other.topic === topic && other.quote === quote,
    );
    return isNew && step.topics.includes(topic) && quote !== '' && passage.includes(quote);
  });

  const steps = changeSteps(dossier, ({ number }) => number === step.number && { links });
  const search = steps.find(({ number }) => number === (step.after ?? step.number))!;
  const readers = pendingIn(dossier).filter(({ after }) => after === search.number);
  const idle = readers.slice(unreadLinks(search, steps).length).map(({ number }) => number);

  const failure = observation?.type === 'step.failed' ? observation.failure : undefined;
  const doomed = pendingIn(dossier)
    .filter(({ tool }) => isLasting(failure) && tool === step.tool)
    .map(({ number }) => number);
  const orphans = pendingIn(dossier).filter(({ after }) => after && doomed.includes(after));
  const skipped = [...idle, ...doomed, ...orphans.map(({ number }) => number)];

  let verdict: Verdict = 'nothing';
  if (links.length > 0) verdict = 'leads';
  if (kept.length > 0) verdict = 'evidence';
  return { type: 'step.evaluated', verdict: failure ? 'failed' : verdict, kept, skipped };
}

/** What an evaluation changes. */
export function afterEvaluation(
  dossier: Dossier,
  { verdict, kept, skipped }: EventOf<'step.evaluated'>,
): Partial<Dossier> {
  const { type: _, ...observed } = dossier.observation!;
  const { evidence = [], ...details } = { evidence: undefined, ...observed };
  return {
    observation: undefined,
    evidence: [...dossier.evidence, ...kept.flatMap((at) => evidence[at] ?? [])],
    steps: changeSteps(dossier, ({ number, state }) => {
      if (state === 'running') return { ...details, state: verdict };
      return skipped.includes(number) && { state: 'skipped', receipt: undefined };
    }),
  };
}
