/** A model that hears a clip once, then scores what its next token could be. */
export interface Recogniser {
  /** Takes mono samples at 16 kHz. */
  encode(samples: Float32Array): Promise<Sound>;
  /** The token that ends a transcript. */
  end: number;
  tokensOf(text: string): number[];
  /** One token's characters. Those that begin a word start with a space. */
  pieceOf(token: number): string;
  textOf(tokens: number[]): string;
}

export interface Sound {
  /** In one pass, the logits for the first token and for the one after each of `tokens`. */
  read(tokens: number[]): Promise<Float32Array[]>;
  /** The logits after `tokens`, of which all but the last must begin what was last read. */
  extend(tokens: number[]): Promise<Float32Array>;
}
