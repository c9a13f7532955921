import { isDeepStrictEqual } from 'node:util';
import type { Eyes, Look } from '#contract';
import type { Observation } from '#vocabulary';

export interface HeadStart extends Eyes {
  /** Begins a look that is about to be asked for. It serves once, and only while under way. */
  begin(look: Look): void;
}

/** Lets the screen be read while the journal and the bus are still dealing with the command. */
export function withHeadStart(eyes: Eyes): HeadStart {
  let early: { look: Look; seen: Promise<Observation> } | undefined;
  return {
    begin(wanted) {
      const look = { ...wanted, mayReuse: true };
      const begun = (early = { look, seen: eyes.observe(look) });
      void Promise.allSettled([begun.seen]).then(() => early === begun && (early = undefined));
    },
    observe(look) {
      const begun = early;
      early = undefined;
      return begun && isDeepStrictEqual(begun.look, look) ? begun.seen : eyes.observe(look);
    },
  };
}
