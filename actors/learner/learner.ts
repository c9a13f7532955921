import type { Handler, learning, Phrasebook } from '#contract';
import type { Entry, TaskEvent } from '#vocabulary';
import { type Capabilities, createCataloguer, type LessonStore } from './catalogue.ts';
import { createPhrasebook, type PhrasebookParts } from './phrasebook.ts';
import { recallChoice } from './preferences.ts';
import { createRetrospective } from './retrospective/retrospective.ts';
import { teach } from './teach.ts';

export interface LearnerParts extends Omit<PhrasebookParts, 'catalogue'> {
  store: LessonStore;
  capabilities(): Promise<Capabilities>;
}

export interface Learner extends Phrasebook {
  recall: Handler<typeof learning.recall>;
  teach: Handler<typeof learning.teach>;
  /** Learns from a task that has ended. The next command waits for that. */
  consider(entries: Entry[]): Promise<void>;
  /** Has the meaning model read every phrase now, so that no command waits for it. */
  prepare(): Promise<void>;
}

/** Few enough that a command's own use of the meaning model gets its turn soon. */
const TEXTS_AT_ONCE = 16;

export function createLearner(parts: LearnerParts): Learner {
  const { store, capabilities, meaning } = parts;
  const retrospective = createRetrospective(parts);
  const catalogueOf = createCataloguer();
  let considered: Promise<unknown> = Promise.resolve();

  async function catalogue() {
    await considered;
    return catalogueOf(await capabilities(), store.all());
  }
  const phrasebook = createPhrasebook({ ...parts, catalogue });

  return {
    lookUp: phrasebook.lookUp,
    async recall(request): Promise<TaskEvent[]> {
      await considered;
      if (request.offers) return [recallChoice(store.all(), request) ?? { type: 'phrase.unknown' }];
      return [await phrasebook.recall(request)];
    },
    async teach(request) {
      await considered;
      return [teach(request, { store, recent: retrospective.recent(), now: Date.now() })];
    },
    consider(entries) {
      const learned = considered.then(() => retrospective.consider(entries));
      considered = Promise.allSettled([learned]).then(() => undefined);
      return learned;
    },
    async prepare() {
      const { texts } = (await catalogue()).index;
      for (let at = 0; at < texts.length; at += TEXTS_AT_ONCE) {
        await meaning.compare('', texts.slice(at, at + TEXTS_AT_ONCE));
      }
    },
  };
}
