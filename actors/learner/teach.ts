import type { TeachRequest } from '#contract';
import type { Lesson, TaskEvent, TeachingOf } from '#vocabulary';
import type { LessonStore } from './catalogue.ts';
import { isSamePhrase } from './matching/keys.ts';
import { type Exchange, preferencesIn, sourcesOf } from './retrospective/exchange.ts';
import { isAboutTheSame, newId } from './retrospective/merge.ts';
import { vet } from './vet.ts';

interface Parts {
  store: LessonStore;
  recent: Exchange[];
  now: number;
}

const MOST_LISTED = 20;

/** Does what the user asks of the learner, and says what came of it. */
export function teach(request: TeachRequest, parts: Parts): TaskEvent {
  try {
    return { type: 'answer.given', message: carryOut(request, parts) };
  } catch (error) {
    return { type: 'answer.withheld', reason: (error as Error).message };
  }
}

function carryOut({ task, teaching }: TeachRequest, { store, recent, now }: Parts): string {
  function saveRoutine(phrase: string, means: string[], from: Exchange[] = []): string {
    const sources = [...sourcesOf(...from), { task, at: now }];
    const preferences = from.flatMap(preferencesIn);
    const routine = {
      kind: 'routine' as const,
      phrase,
      means,
      trust: 'sure' as const,
      yieldsTo: [],
      preferences,
      sources,
    };
    const known = store.all().find((each) => isAboutTheSame(each, routine));
    store.keep([vet({ ...routine, id: known?.id ?? newId(), at: now })]);
    const was = known ? ` It was “${known.means.join(', then ')}”.` : '';
    return `Saved: “${phrase}” now means “${means.join(', then ')}”.${was}`;
  }

  switch (teaching.kind) {
    case 'define':
      return saveRoutine(teaching.phrase, [teaching.command]);
    case 'name': {
      const done = lastDone(teaching, recent);
      return saveRoutine(
        teaching.phrase,
        done.map(([{ text, spoken }]) => (spoken ? text.replace(/[.!?]+$/, '') : text)),
        done,
      );
    }
    case 'keep': {
      const last = recent.at(-1)?.at(-1)?.task;
      const fresh = store
        .all()
        .filter(({ sources }) => sources.some((source) => source.task === last));
      if (fresh.length === 0)
        throw new Error(
          'There is nothing to keep. To name the last command, say “remember that as” and the name.',
        );
      store.keep(fresh.map((lesson) => ({ ...lesson, trust: 'sure' })));
      return `From now on, ${fresh.map(describe).join(' and ')}.`;
    }
    case 'unlearn': {
      const known = store.all().filter(({ phrase }) => isSamePhrase(phrase, teaching.phrase));
      if (known.length === 0)
        throw new Error(`Nothing has been learned about “${teaching.phrase}”.`);
      for (const { id } of known) store.erase(id);
      return `“${teaching.phrase}” is forgotten.`;
    }
    case 'list': {
      const known = store
        .all()
        .filter(({ trust }) => trust === 'sure')
        .toReversed();
      const more =
        known.length > MOST_LISTED
          ? [`${known.length - MOST_LISTED} more are in the Learned view.`]
          : [];
      const lines = known.slice(0, MOST_LISTED).map((lesson) => `${describe(lesson)}.`);
      return [...lines, ...more].join('\n') || 'Nothing has been learned yet.';
    }
  }
}

function lastDone({ count }: TeachingOf<'name'>, recent: Exchange[]): Exchange[] {
  const wasDone = (exchange: Exchange): boolean =>
    /^(verified|delivered)$/.test(exchange.at(-1)!.status);
  // "That" is the very last command. Of several, those that went nowhere are passed over.
  const done = (count === 1 ? recent.slice(-1) : recent).filter(wasDone).slice(-count);
  if (done.length !== count) {
    throw new Error(
      count === 1
        ? 'The last command was not carried out, so nothing was saved.'
        : `There are not ${count} commands to remember.`,
    );
  }
  if (done.flat().some(({ secret }) => secret))
    throw new Error('A routine cannot hold a password or another secret.');
  if (done.some(([{ repeats, reply }]) => repeats || reply)) {
    throw new Error('That command leans on what came before it: say it in full, then name it.');
  }
  return done;
}

const describe = ({ phrase, means, preferences }: Lesson): string =>
  `“${phrase}” means “${means.join(', then ') || preferences[0]?.chosen}”`;
