import type { Addition, Card, Excerpt, Headway, Unread, Upload } from '#contract';

/** What the library's process offers. Adding and rebuilding wait their turn; the rest does not. */
export interface LibraryChild {
  add(paths: string[]): Promise<Addition[]>;
  /** Answers the last piece with what became of the file. */
  upload(piece: Upload): Promise<Addition[]>;
  rebuild(): Promise<number>;
  /** Ends adding and rebuilding, under way or waiting. */
  cancel(): void;
  count(): number;
  list(): Card[];
  /** Erases the documents at or under the paths. */
  remove(paths: string[]): Card[];
  search(question: string): Promise<Excerpt[]>;
  /** Reads and searches something that is not kept. */
  study(question: string, page: Unread & { path: string }): Promise<Excerpt[]>;
}

/** Null when the work is over. */
export type LibraryNotice = Headway | null;

/** What the command line uses. */
export interface LibraryApi extends Pick<LibraryChild, 'add' | 'rebuild'> {
  list(): Promise<Card[]>;
  remove(paths: string[]): Promise<Card[]>;
  cancel(): Promise<void>;
  headway(): Promise<Headway | null>;
}
