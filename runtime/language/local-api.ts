import type { Ballot, Chat, Vote } from '#contract';

/** What the local model's process offers. The caller gives each request an `id` of its own. */
export interface LocalApi {
  /** Resolves after the last piece of the reply has been `Said`. */
  chat(id: number, chat: Chat): Promise<void>;
  choose(id: number, ballot: Ballot): Promise<Vote>;
  cancel(id: number): void;
}

export interface Said {
  id: number;
  text: string;
}
