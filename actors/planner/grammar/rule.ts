import type { Intent } from '#vocabulary';

/**
 * What each slot and list of the matched pattern held. A slot that it lacks is empty.
 * `stop` is the full stop that ends the clause, which is in no slot.
 */
export type Said = Record<'target' | 'other' | 'value' | 'text', string> &
  Partial<Record<string, string>>;

/** One kind of command. The help and docs/commands.md are made from these. */
export interface Rule {
  does: string;
  /** Patterns: see `parsing/pattern.ts`. */
  says: string[];
  examples: string[];
  /** It has no verb of its own, so it is tried last and never shows that words are a command. */
  vague?: boolean;
  /** Nothing if the words do not fit after all. `quoted`: the value was one quotation. */
  intent(said: Said, quoted: boolean): Intent | undefined;
}

export interface Topic {
  title: string;
  /** Lists of phrases, which any pattern may use as `<name>`. */
  lists?: Record<string, string>;
  rules: Rule[];
}
