export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface Chat {
  /** A local model reads again only what differs from its last request, so put that last. */
  messages: Message[];
  mostTokens: number;
}

export interface Ballot {
  /** What is known. It may quote pages and documents. */
  situation: string;
  question: string;
  /** At least two and at most `MOST_OPTIONS`, each a short phrase. */
  options: string[];
}

export const MOST_OPTIONS = 26;

export interface Vote {
  /** A place in `options`. */
  index: number;
  /** The probability of each option, where the back end can tell. */
  chances?: number[];
}

/**
 * The one port to a language model. A failure rejects with a sentence for the user, and no other
 * back end is tried. Aborting the signal ends the work, and rejects.
 */
export interface LanguageModel {
  /** How to get a model, if none is set up. Asking this loads nothing. */
  missing(job?: 'chat' | 'choose'): string | undefined;
  /** The reply, in pieces that join to the whole. Leaving the loop ends the work too. */
  chat(chat: Chat, signal: AbortSignal): AsyncIterable<string>;
  /** Always one of the options: whatever else a model says is a failure. */
  choose(ballot: Ballot, signal: AbortSignal): Promise<Vote>;
}
