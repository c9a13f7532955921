import { z } from 'zod';
import { Lesson } from '#vocabulary';
import type { LessonStore } from './catalogue.ts';
import { isAboutTheSame, newId, subjectOf } from './retrospective/merge.ts';
import { MOST_LESSONS } from './retrospective/retrospective.ts';
import { hasMeaning, vet } from './vet.ts';

/** Lessons as a file. It names no task, since those are this journal's own. */
const Exported = z.object({
  sayso: z.literal('learned'),
  version: z.literal(1),
  lessons: z.array(Lesson.omit({ id: true, sources: true })),
});

export const Revision = Lesson.pick({ id: true, phrase: true, means: true });

export type Curator = ReturnType<typeof createCurator>;

/** What the user can do with the lessons by hand. A mistake throws its reason, and changes nothing. */
export function createCurator(store: LessonStore) {
  function named(id: string): Lesson {
    const lesson = store.all().find((each) => each.id === id);
    if (!lesson) throw new Error(`Nothing that was learned has the id "${id}".`);
    return lesson;
  }

  return {
    list: (): Lesson[] => store.all().toReversed(),

    /** What the user has looked at and saved is trusted. */
    revise({ id, phrase, means }: z.infer<typeof Revision>): void {
      const known = named(id);
      const yieldsTo = phrase === known.phrase ? known.yieldsTo : [];
      const meaning = known.kind === 'answer' ? answered(known, phrase, means[0]) : { means };
      const lesson = vet({ ...known, phrase, ...meaning, yieldsTo, trust: 'sure' });
      if (store.all().some((other) => other !== known && isAboutTheSame(other, lesson))) {
        throw new Error(`“${phrase}” already has a meaning.`);
      }
      store.keep([lesson]);
    },

    undo: (id: string): void => store.erase(named(id).id),

    export(): string {
      // One that is damaged has no meaning, and the whole file would be refused for it.
      const lessons = store.all().filter(hasMeaning);
      const file = Exported.parse({ sayso: 'learned', version: 1, lessons });
      return `${JSON.stringify(file, null, 2)}\n`;
    },

    /** Adds those that are new. Where a phrase is known, what is here stays. */
    import(text: string): { added: number; known: number } {
      const { lessons } = parse(text);
      refuseBeyondLimit(lessons.length);
      const seen = new Set(store.all().map(subjectOf));
      const fresh = lessons
        .map((lesson) => vet({ ...lesson, id: newId(), sources: [] }))
        .filter((lesson) => seen.size < seen.add(subjectOf(lesson)).size);
      refuseBeyondLimit(store.all().length + fresh.length);
      store.keep(fresh);
      return { added: fresh.length, known: lessons.length - fresh.length };
    },
  };
}

function refuseBeyondLimit(count: number): void {
  if (count > MOST_LESSONS)
    throw new Error(`Sayso keeps at most ${MOST_LESSONS} things that it has learned.`);
}

function answered({ preferences }: Lesson, said: string, chosen = ''): Pick<Lesson, 'preferences'> {
  const offered = preferences[0]?.offered ?? [];
  if (!offered.includes(chosen)) throw new Error(`“${chosen}” was not one of the choices.`);
  return { preferences: [{ said, offered, chosen }] };
}

function parse(text: string): z.infer<typeof Exported> {
  try {
    return Exported.parse(JSON.parse(text.trim()));
  } catch (cause) {
    const [issue] = cause instanceof z.ZodError ? cause.issues : [];
    const why = issue ? `${issue.path.join('.')}: ${issue.message}` : (cause as Error).message;
    throw new Error(`That is not a file of what Sayso has learned (${why}).`, { cause });
  }
}
