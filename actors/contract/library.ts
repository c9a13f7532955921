import type { Source } from '#vocabulary';

/** A paragraph, or a few short ones, with where it stands in its document. */
export interface Passage {
  text: string;
  heading?: string;
  page?: number;
  line?: number;
}

/** What a file or a web page says. */
export interface Writing {
  title: string;
  passages: Passage[];
  /** What was left out, as a sentence. */
  note?: string;
}

export type Format = 'text' | 'markdown' | 'html' | 'article' | 'pdf' | 'docx';

export interface Unread {
  bytes: Uint8Array;
  format: Format;
  /** The title, unless it has one of its own. */
  name: string;
  /** As a server declared it. */
  charset?: string;
}

/** Rejects with the reason, as a sentence, if the bytes are scanned, encrypted, broken or too long. */
export type Read = (unread: Unread) => Promise<Writing>;

/** One document of the library. */
export interface Card {
  /** The file that it came from. Adding that file again replaces it. */
  path: string;
  title: string;
  passages: number;
  /** Milliseconds since the epoch. */
  addedAt: number;
  note?: string;
}

/** What became of one file. A `skipped` one is in a folder, and of a kind that is not read. */
export interface Addition {
  path: string;
  outcome: 'added' | 'updated' | 'unchanged' | 'skipped' | 'failed';
  reason?: string;
}

export interface Headway {
  path: string;
  files: number;
  /** With a fraction for the file under way. */
  done: number;
}

/** A quotation, with the passage that it was cut from. */
export interface Excerpt extends Source {
  passage: string;
}

/** A piece of a file that the interface sends, having no path to give. */
export interface Upload {
  name: string;
  /** How many bytes came before. */
  offset: number;
  bytes: Uint8Array;
  last: boolean;
}
