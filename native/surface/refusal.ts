/** Why an action cannot go on. `stale`: the screen changed, and a fresh look may succeed. */
export class Refusal extends Error {
  readonly stale: boolean;

  constructor(reason: string, stale = false) {
    super(reason);
    this.stale = stale;
  }
}
