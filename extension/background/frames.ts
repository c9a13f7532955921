import type { Mark } from '#contract';
import { type FrameApi, frameIdOf } from '../frame-api.ts';
import { type FrameLink, linkFrame } from './frame-link.ts';
import { within } from './within.ts';

const HUNG_MS = 2500;

type Method = keyof FrameApi;
export type Ask = <Name extends Method>(
  method: Name,
  ...argument: Parameters<FrameApi[Name]>
) => Promise<Awaited<ReturnType<FrameApi[Name]>>>;

/** The frames of one tab. */
export interface Frames {
  /** With a token, the frame refuses unless it is still that load. */
  at(frameId: number, token?: string): Ask;
  /** For each child frame, the frame and element that held it when it was last observed. */
  holders: Map<number, { frameId: number; slot: string }>;
  mark(marks: Mark[]): Promise<void>;
}

export function createFrames(tabId: number): Frames {
  const links = new Map<number, FrameLink>();
  let marked: number[] = [];

  function at(frameId: number, token?: string): Ask {
    const ask = (method: Method, argument?: unknown): Promise<unknown> => {
      const link = links.get(frameId) ?? linkFrame(tabId, frameId, () => links.delete(frameId));
      links.set(frameId, link);
      const reply = link({ method, argument, token, expires: Date.now() + HUNG_MS });
      return within(HUNG_MS, 'The page is not responding.', reply);
    };
    return ask as Ask;
  }

  return {
    at,
    holders: new Map(),
    async mark(marks) {
      const byFrame = Map.groupBy(marks, (mark) => ('id' in mark ? frameIdOf(mark.id) : 0));
      const affected = [...new Set([...marked, ...byFrame.keys()])];
      marked = [...byFrame.keys()];
      // A frame that has gone took its marks with it.
      await Promise.allSettled(affected.map((id) => at(id)('mark', byFrame.get(id) ?? [])));
    },
  };
}
