import type { Service } from '#contract';

/** All that the actors and the kernel need of a transport. */
export interface Bus {
  /** Other machines may be on it. */
  shared?: boolean;
  /**
   * Sends once. Rejects with the handler's own message if it threw, and with a clear one if
   * nobody serves the subject, the bus is down or the signal is aborted.
   */
  ask<Request, Answer>(
    service: Service<Request, Answer>,
    request: Request,
    signal: AbortSignal,
  ): Promise<Answer>;
  /** Resolves once requests can arrive. */
  serve<Request, Answer>(
    service: Service<Request, Answer>,
    handler: (request: Request) => Promise<Answer>,
  ): Promise<void>;
  close(): Promise<void>;
}
