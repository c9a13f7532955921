import type { Failure } from '#vocabulary';

/** A way in which a tool is expected to fail. The message is a sentence for the user. */
export class ToolFailure extends Error {
  readonly failure: Failure;
  readonly movedTo?: string;

  constructor(failure: Failure, message: string, movedTo?: string) {
    super(message);
    this.failure = failure;
    this.movedTo = movedTo;
  }
}
