import type { Control } from '#vocabulary';

/** A search for one control. */
export interface Query {
  words: string;
  /** How well a control suits the verb, from 0 (not at all) to 1. */
  suits(control: Control): number;
  /** For messages: "nothing to tick". */
  noun: string;
  /** The verb implies the kind of control, so its row alone can name it: "tick the gas bill". */
  implied?: boolean;
  /** Only its name will do, and not where it is. */
  unplaced?: boolean;
  /** Cells go by their column, not by what they hold. */
  byColumn?: boolean;
  /** There was no verb: `most` of a label must be said, or `all` of it. */
  say?: 'most' | 'all';
  /** The words may be only a remark. */
  remark?: boolean;
  /** The least similarity at which the meaning model may choose; without it, it may not. */
  threshold?: number;
}

export interface Match {
  control: Control;
  score: number;
  why: string;
  /** The user said all of its name. */
  named: boolean;
  /** The words may fit other records as well, if the list has more than it shows. */
  vague?: boolean;
  /** It is only the likeliest meaning, so the user is asked to confirm it. */
  guessed?: boolean;

  /** It was counted from the end of a list. */
  fromEnd?: boolean;
}
