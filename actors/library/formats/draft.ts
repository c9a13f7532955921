import type { Passage } from '#contract';

/** What a format's reader finds, before paragraphs are made into passages. */
export interface Draft {
  title?: string;
  paragraphs: Passage[];
  note?: string;
}

/** A fault of the file that the user can understand. Any other error means that it is broken. */
export class Unreadable extends Error {}
