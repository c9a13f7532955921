import {
  isLasting,
  type LanguageModel,
  MOST_RESEARCH_STEPS,
  type PlannedStep,
  type PlanningRequest,
  unreadLinks,
} from '#contract';
import type { ResearchStep, TaskEvent } from '#vocabulary';
import { NO_KEY } from '../web/brave.ts';
import { addressesIn, topicsOf } from './topics.ts';

export interface Available {
  /** It has documents. */
  library: boolean;
  /** It has a key. */
  search: boolean;
}

/** Adds a step to the plan, and returns its number. */
type Add = (step: Omit<ResearchStep, 'number'>) => number;

const PAGES_PER_SEARCH = 2;

/** The first plan or, where there has been one, what else might answer the open topics. */
export async function plan(
  request: PlanningRequest,
  available: Available,
  language: LanguageModel,
  signal: AbortSignal,
): Promise<TaskEvent> {
  const { question, only, steps: earlier } = request;
  const can = {
    library: available.library && only !== 'web',
    search:
      available.search && only !== 'library' && !earlier.some(({ failure }) => isLasting(failure)),
  };
  const steps: ResearchStep[] = [];
  const add: Add = (step) =>
    earlier.length + steps.push({ ...step, number: earlier.length + steps.length + 1 });

  if (request.topics.length > 0) {
    replan(request, can, add);
    return { type: 'research.planned', topics: request.topics, steps, notes: [] };
  }

  const { topics, notes } = await topicsOf(question, language, signal);
  const all = [...topics.keys()];
  const named = only === 'library' ? [] : addressesIn(question);
  for (const url of named) add({ tool: 'fetch', topics: all, url });
  if (named.length > MOST_RESEARCH_STEPS)
    notes.push(`Only the first ${MOST_RESEARCH_STEPS} pages fit in one task.`);
  if (named.length === 0) {
    if (can.library) add({ tool: 'library', topics: all });
    if (can.search) for (const topic of all) addSearch(topic, topics[topic]!, add);
    if (!available.library && only !== 'web') notes.push('The library has no documents.');
    if (!available.search && only !== 'library') notes.push(NO_KEY);
  }
  return { type: 'research.planned', topics, steps, notes };
}

function addSearch(topic: number, query: string, add: Add): void {
  addPages(
    { number: add({ tool: 'search', topics: [topic], query }), topics: [topic] },
    PAGES_PER_SEARCH,
    add,
  );
}

function addPages(search: Pick<ResearchStep, 'number' | 'topics'>, pages: number, add: Add): void {
  for (let page = 0; page < pages; page++)
    add({ tool: 'fetch', topics: search.topics, after: search.number });
}

function replan({ topics, steps, open }: PlanningRequest, can: Available, add: Add): void {
  const moved = steps.filter(({ movedTo }) => movedTo && !steps.some(({ url }) => url === movedTo));
  for (const { movedTo } of moved) add({ tool: 'fetch', topics: open, url: movedTo });
  if (moved.length > 0) return;

  if (can.library && !steps.some(({ tool }) => tool === 'library'))
    add({ tool: 'library', topics: open });
  for (const topic of open) {
    const last = steps.findLast((step) => step.tool === 'search' && step.topics.includes(topic));
    const unread = last ? unreadLinks(last, steps).length : 0;
    if (last && unread > 0) addPages(last, Math.min(unread, PAGES_PER_SEARCH + 1), add);
    else if (can.search) {
      const query = nextQuery(topics[topic]!, last);
      if (query) addSearch(topic, query, add);
    }
  }
}

/** After a passing fault, the same again. After a search that led nowhere, its keywords alone. */
function nextQuery(topic: string, last: PlannedStep | undefined): string | undefined {
  if (!last) return topic;
  if (last.failure) return last.query;
  const words = topic.match(/[\p{L}\p{N}]+/gu) ?? [];
  const keywords = words.filter(
    (word) =>
      !/^(wh\p{L}+|how|does|were|have|\p{Ll}{1,3})$/iu.test(word) || /^\p{Lu}{2,}$/u.test(word),
  );
  const query = keywords.join(' ');
  return query && query !== last.query ? query : undefined;
}
