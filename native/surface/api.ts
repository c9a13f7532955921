import type { Camera, Delivery, Look, Mark, Order } from '#contract';
import type { Observation } from '#vocabulary';
import type { Label, Obstruction } from './platform.ts';

/** What there is beyond the window in front. */
export type Survey = Pick<Observation, 'windows' | 'apps' | 'folders' | 'displays'>;

/** What the desktop's process offers the runtime. */
export interface DesktopApi extends Camera {
  observe(look: Look): Promise<Observation>;
  survey(): Promise<Survey>;
  covers(pid: number): boolean;
  act(order: Order): Promise<Delivery>;
  /** Ends the action under way, between two keys. */
  stop(): void;
  /** Draws them if the platform can, and says where they lie. */
  mark(marks: Mark[]): Promise<Label[]>;
}

/** Sent at the start, and whenever access is gained or lost. */
export interface DesktopNotice {
  obstruction?: Obstruction;
}
