import type { Eyes } from '#contract';
import type { SurfaceName } from '#vocabulary';
import type { Forgetting } from '../journal/forget.ts';
import type { JournalReader } from '../journal/reader.ts';
import { historyForAgents } from './agents/history.ts';
import { observe } from './agents/observe.ts';
import type { Api, BusKind } from './api/api.ts';
import type { Transcript } from './assistant/transcript.ts';
import { unlessAborted } from './bus/transport.ts';
import type { Consultants } from './consultants.ts';
import type { Health } from './health.ts';
import type { Kernel } from './kernel/kernel.ts';
import type { Undoable } from './kernel/undoable.ts';
import type { RunningLanguage } from './language/start-language.ts';
import { askerOf } from './learning/learning-order.ts';
import type { Learning } from './learning/start-learning.ts';
import { obey } from './library/library-order.ts';
import type { RunningLibrary } from './library/start-library.ts';
import { askDesk } from './research/desk-order.ts';
import type { RunningResearch } from './research/start-research.ts';
import { stateOf } from './state-of.ts';
import type { ForInterface } from './surfaces/index.ts';
import type { Voice } from './voice/start-voice.ts';

/** The parts that the API speaks for, once they have all started. */
export interface Running {
  bus: BusKind;
  kernel: Kernel;
  undoable: Undoable;
  consultants: Consultants;
  language: RunningLanguage;
  transcript: Transcript;
  learning: Learning;
  library: RunningLibrary;
  surface: ForInterface & Eyes & { connected(): SurfaceName[] };
  voice: Voice;
  research: RunningResearch;
}

interface Parts extends Pick<Api, 'address' | 'quit'> {
  journal: Forgetting & Pick<JournalReader, 'keyPlace' | 'list' | 'read'>;
  health: Health;
  ready: Promise<Running>;
}

/** A command waits this long for a runtime that is starting: any later, it would be a surprise. */
const PATIENCE_MS = 5000;

export function createRuntimeApi({ journal, health, ready, address, quit }: Parts): Api {
  let running: Running | undefined;
  const started = ready.then((parts) => (running = parts));
  void Promise.allSettled([started]);

  const whenRunning = async (): Promise<Running> =>
    running ??
    unlessAborted(started, AbortSignal.timeout(PATIENCE_MS)).catch((cause: unknown) => {
      throw new Error('Sayso is still starting: see `sayso status`.', { cause });
    });

  const type: Api['do'] = async (typed) =>
    (await whenRunning()).kernel.submit({ ...typed, spoken: false, handsFree: false });

  return {
    async status() {
      const parts = health.conditions();
      const activity = running && {
        working: running.kernel.busy(),
        listening: running.voice.listening(),
      };
      return {
        state: stateOf(Object.values(parts), activity),
        pid: process.pid,
        bus: running?.bus ?? null,
        surfaces: running?.surface.connected() ?? [],
        mode: running?.kernel.memory().mode?.kind ?? null,
        key: journal.keyPlace,
        parts,
      };
    },
    do: type,
    hear: async (wav, options) => (await whenRunning()).voice.hear(wav, options),
    voice: async (order) => (await whenRunning()).voice.voice(order),
    stop: () => type({ text: 'stop', dryRun: false, at: Date.now() }),
    research: async (order) => askDesk(await (await whenRunning()).research.desk(), order),
    library: async (order) => obey((await started).library, order),
    learning: askerOf(async () => (await started).learning),
    observe: async (options) => observe((await whenRunning()).surface, options),
    history: async ({ limit }) => historyForAgents(journal, limit),
    forget: (which) => (running?.kernel ?? journal).forget(which),
    address,
    quit,
  };
}
