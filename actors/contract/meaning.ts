/** The embedding model's port. */
export interface Meaning {
  /** The cosine similarity of the query to each phrase, in the same order. */
  compare(query: string, phrases: string[]): Promise<number[]>;
}

/** Turns texts into unit vectors, in the same order. */
export type Embed = (texts: string[]) => Promise<Float32Array[]>;
