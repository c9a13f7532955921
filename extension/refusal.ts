/** Thrown only while it is certain that no input has been sent. */
export class Refusal extends Error {
  /** The target moved, changed or went, so another look may help. */
  readonly stale: boolean;

  constructor(reason: string, stale = false) {
    super(reason);
    this.stale = stale;
  }
}

export const stale = (reason: string): Refusal => new Refusal(reason, true);
