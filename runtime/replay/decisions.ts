import type { TaskEvent } from '#vocabulary';

/** Sentences that Sayso composes for the user. Rewording one changes no decision. */
export const WORDING = new Set(['reason', 'evidence', 'summary', 'question', 'message', 'why']);

/** These only inform the decision that follows them. */
const ASIDES = new Set(['meaning.compared', 'model.voted', 'question.noticed']);

/** What some events decided, as one `path: value` line a fact. */
export function decisionsOf(events: TaskEvent[]): string[] {
  return events.flatMap((event) => {
    if (ASIDES.has(event.type)) return [];
    // Here the sentence is the decision.
    if (event.type === 'question.answered') return [`${event.type}: ${event.message}`];
    const { type, ...fields } = event;
    return [type, ...factsOf(type, fields).sort()];
  });
}

function factsOf(path: string, value: unknown): string[] {
  if (value === undefined) return [];
  if (value === null || typeof value !== 'object') return [`${path}: ${JSON.stringify(value)}`];
  return Object.entries(value)
    .filter(([key]) => !WORDING.has(key) && key !== 'candidates')
    .flatMap(([key, field]) =>
      // A step's other readings matter only if grounding then chooses differently.
      factsOf(`${path}.${key}`, key === 'readings' ? field.slice(0, 1) : field),
    );
}
