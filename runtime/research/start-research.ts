import { type Consultant, isStop, type LanguageModel } from '#contract';
import type { Context } from '../context.ts';
import type { Kernel } from '../kernel/kernel.ts';
import type { Desk, DeskParts } from '../kernel/research/desk.ts';
import type { RunningLibrary } from '../library/start-library.ts';
import { openSecrets } from '../secrets.ts';

export interface RunningResearch {
  desk(): Promise<Desk>;
  consultant: Consultant;
  close(): Promise<void>;
}

interface Parts {
  journal: DeskParts['journal'];
  kernel: Pick<Kernel, 'entries$'>;
  library: RunningLibrary;
  language: LanguageModel;
}

/** Research, of which nothing is loaded until it is first used. */
export function startResearch(context: Context, parts: Parts): RunningResearch {
  let loading: ReturnType<typeof load> | undefined;
  const loaded = () => (loading ??= load(context, parts));
  return {
    desk: async () => (await loaded()).desk,
    consultant: async (...asked) => (await loaded()).consultant(...asked),
    close: async () => (await loading)?.desk.pauseAll('restart'),
  };
}

async function load(context: Context, { journal, kernel, library, language }: Parts) {
  const { openResearch } = await import('./open-research.ts');
  const { researchConsultant } = await import('./consultant.ts');
  const { SYSTEM_NETWORK: network } = await import('../../actors/research/web/network.ts');
  const secrets = openSecrets(context);

  async function brave() {
    const key = await secrets.get('brave');
    return key ? { key, endpoint: context.settings.research.braveUrl } : undefined;
  }
  const available = async () => ({
    library: await library.hasDocuments(),
    search: await secrets.has('brave'),
  });
  const { bus, log } = context;
  const desk = await openResearch({
    journal,
    bus,
    log,
    language,
    available,
    tools: { library, brave, network },
  });

  // "Stop" is said in haste, and often of something else: it halts research, and loses none.
  kernel.entries$.subscribe(({ event }) => {
    if ('dryRun' in event && !event.dryRun && isStop(event.text)) desk.pauseAll('user');
  });
  return { desk, consultant: researchConsultant(desk, journal) };
}
