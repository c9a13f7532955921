import { z } from 'zod';
import { Action, Box, type Observation, Reach, ServiceName, SurfaceName } from '#vocabulary';

export const Look = z.object({
  reach: Reach,
  /**
   * What was said, as `wordsOf` splits it. On a large screen these choose the controls: rare
   * words count most, and a match brings its whole row and its containers with it.
   */
  words: z.array(z.string()),
  /**
   * Ids to include if they still exist, with their rows. The focused control, and any dialog,
   * menu or list that is open, are always included.
   */
  include: z.array(z.string()),
  /** Look at this, and not at the screen. */
  service: ServiceName.optional(),
  /** A reading of a moment ago will do, if nothing is known to have changed. Never for evidence. */
  mayReuse: z.boolean().optional(),
});
export type Look = z.infer<typeof Look>;

/** An action, and the screen for which it was decided. */
export const Order = z.object({ surface: SurfaceName, document: z.string(), action: Action });
export type Order = z.infer<typeof Order>;

export const Delivery = z.discriminatedUnion('status', [
  z.object({ status: z.literal('delivered') }),
  /** Certainly no input was sent. `stale`: the target moved, changed or went. */
  z.object({ status: z.literal('refused'), reason: z.string(), stale: z.boolean() }),
  /** Input may have been sent. */
  z.object({ status: z.literal('unknown'), reason: z.string() }),
]);
export type Delivery = z.infer<typeof Delivery>;

/** A label drawn beside a control, or in the middle of an outlined cell of the grid. */
export const Mark = z.union([
  z.object({ id: z.string(), label: z.string() }),
  z.object({ cell: Box, label: z.string() }),
]);
export type Mark = z.infer<typeof Mark>;

/** The half of a Surface that only reads. */
export interface Eyes {
  /** Rejects, with a sentence for the user, when there is nothing to look at. */
  observe(look: Look): Promise<Observation>;
}

/** The half of a Surface that sends input. Only the executor holds it. */
export interface Hands {
  /**
   * Rechecks the document and the target's identity, enabled state and hit test, then sends the
   * input once. After `stop` is aborted it sends no more, and leaves no key or button down.
   */
  act(order: Order, stop: AbortSignal): Promise<Delivery>;
}

export interface Surface extends Eyes, Hands {
  /** Replaces the marks on screen. They take neither focus nor clicks. */
  mark(marks: Mark[]): Promise<void>;
}
