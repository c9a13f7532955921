import { unwatchFile, watchFile } from 'node:fs';
import type { Observable } from 'rxjs';
import { learning, type LanguageModel, type Meaning, type Phrasebook } from '#contract';
import type { Entry } from '#vocabulary';
import {
  type Capability,
  createCurator,
  createLearner,
  type Curator,
  hindranceTo,
  type Surroundings,
} from '../../actors/learner/index.ts';
import type { Lessons } from '../../journal/lessons.ts';
import type { Context } from '../context.ts';
import { capabilityReader, sentenceOf } from './capability-file.ts';
import { ENGLISH } from './english.ts';

interface Parts {
  store: Lessons;
  meaning: Meaning;
  language: LanguageModel;
  surface: Surroundings;
}

export interface CapabilityList {
  /** `hidden` says why one cannot be used now. */
  capabilities: (Pick<Capability, 'id' | 'description' | 'phrases'> & {
    own: boolean;
    hidden?: string;
  })[];
  problems: string[];
}

export interface Learning extends Phrasebook {
  curator: Curator;
  capabilities(): Promise<CapabilityList>;
  /** The names and terms that the user has corrected, for the recogniser. */
  words(): string[];
  /** Learns from these events from now on. */
  follow(entries$: Observable<Entry>): void;
  close(): void;
}

const POLL_MS = 1000;
const MOST_REPORTED = 5;

/** The learner on the bus, with the capabilities file and the journal's lessons behind it. */
export async function startLearning(
  { home, bus, health, log }: Context,
  { store, surface, ...models }: Parts,
): Promise<Learning> {
  const read = capabilityReader(home.capabilities);
  const learner = createLearner({
    ...models,
    store,
    capabilities: read,
    english: ENGLISH,
    surroundings: surface,
  });
  await Promise.all([
    bus.serve(learning.recall, learner.recall),
    bus.serve(learning.teach, learner.teach),
  ]);

  async function check(): Promise<void> {
    const { own, problems } = await read();
    const lines = problems
      .slice(0, MOST_REPORTED)
      .map((each) => sentenceOf(home.capabilities, each));
    const remedy = 'The other capabilities still work. `sayso capabilities` lists every mistake.';
    const unquoted = `${home.capabilities} has a mistake on line ${problems[0]?.line}.`;
    if (lines.length > 0)
      health.report('capabilities', {
        state: 'needs_attention',
        problem: lines.join(' '),
        unquoted,
        remedy,
      });
    else health.withdraw('capabilities');
    if (own.length > 0) await learner.prepare();
  }
  // A command looks at the file by itself. This is so that a mistake shows before one does.
  const onSave = (): void =>
    void check().catch((err) => log.warn({ err }, 'capabilities were not prepared'));
  watchFile(home.capabilities, { interval: POLL_MS, persistent: false }, onSave);
  onSave();

  function follow(entries$: Observable<Entry>): void {
    const open = new Map<string, Entry[]>();
    entries$.subscribe((entry) => {
      const entries = open.get(entry.task) ?? [];
      open.set(entry.task, entries);
      entries.push(entry);
      if (entry.event.type !== 'task.ended') return;
      open.delete(entry.task);
      learner
        .consider(entries)
        .catch((err) => log.warn({ err }, 'nothing was learned from a task'));
    });
  }

  async function capabilities(): Promise<CapabilityList> {
    const { own, shipped, problems } = await read();
    const surroundings = once(surface);
    const listed = [...own, ...shipped].map(async (capability, index) => {
      const { id, description, phrases } = capability;
      const hidden = await hindranceTo(capability, undefined, surroundings);
      return { id, description, phrases, own: index < own.length, hidden };
    });
    return {
      capabilities: await Promise.all(listed),
      problems: problems.map((each) => sentenceOf(home.capabilities, each)),
    };
  }

  return {
    lookUp: learner.lookUp,
    curator: createCurator(store),
    capabilities,
    words: () => store.all().flatMap(({ kind, means }) => (kind === 'word' ? means : [])),
    follow,
    close: () => unwatchFile(home.capabilities, onSave),
  };
}

/** The same surroundings, asked each thing only once. */
function once(surroundings: Surroundings): Surroundings {
  const looks = new Map<unknown, ReturnType<Surroundings['observe']>>();
  let survey: ReturnType<Surroundings['survey']> | undefined;
  return {
    survey: () => (survey ??= surroundings.survey()),
    observe(look) {
      if (!looks.has(look.service)) looks.set(look.service, surroundings.observe(look));
      return looks.get(look.service)!;
    },
  };
}
