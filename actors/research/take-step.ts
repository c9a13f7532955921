import { type Excerpt, siteOf, type StepRequest, type Unread } from '#contract';
import type { Evidence, TaskEvent } from '#vocabulary';
import { ToolFailure } from './tool-failure.ts';
import { type Brave, NO_KEY, searchBrave } from './web/brave.ts';
import { fetchPage } from './web/fetch-page.ts';
import type { Network } from './web/network.ts';

/** All that research can reach. None of it has hands. */
export interface Tools {
  library: {
    search(question: string): Promise<Excerpt[]>;
    study(question: string, page: Unread & { path: string }): Promise<Excerpt[]>;
  };
  /** Undefined without a key. */
  brave(): Promise<Brave | undefined>;
  network: Network;
}

const PATIENCE_MS = 20_000;

/** Uses one tool once, and says what it saw or why it failed. */
export async function takeStep(
  request: StepRequest,
  tools: Tools,
  stop: AbortSignal,
): Promise<TaskEvent> {
  const patience = AbortSignal.timeout(PATIENCE_MS);
  try {
    const seen = await use(request, tools, AbortSignal.any([stop, patience]));
    return { type: 'step.observed', evidence: [], links: [], ...seen };
  } catch (error) {
    if (patience.aborted && request.step.tool !== 'library') {
      return {
        type: 'step.failed',
        failure: 'network',
        reason: `It took over ${PATIENCE_MS / 1000} s.`,
      };
    }
    if (!(error instanceof ToolFailure)) throw error;
    const { failure, message: reason, movedTo } = error;
    return { type: 'step.failed', failure, reason, ...(movedTo && { movedTo }) };
  }
}

async function use({ step, topics, authority }: StepRequest, tools: Tools, signal: AbortSignal) {
  async function gather(find: (question: string) => Promise<Excerpt[]>) {
    const evidence: Evidence[] = [];
    for (const topic of step.topics) {
      evidence.push(...(await find(topics[topic]!)).map((excerpt) => ({ ...excerpt, topic })));
    }
    return { evidence };
  }

  switch (step.tool) {
    case 'library':
      return gather(tools.library.search);
    case 'search': {
      const brave = await tools.brave();
      if (!brave) throw new ToolFailure('unavailable', NO_KEY);
      return { links: await searchBrave(step.query!, brave, signal) };
    }
    case 'fetch': {
      const allows = (url: URL): boolean =>
        step.url ? authority.sites.includes(siteOf(url.href)) : authority.results;
      const page = await fetchPage(step.page!, { network: tools.network, allows, signal });
      return gather((question) => tools.library.study(question, page)).catch((error: Error) => {
        throw new ToolFailure('unreadable', error.message);
      });
    }
  }
}
