import type { z } from 'zod';

/** One kind of request on the bus. Both directions are validated on arrival. */
export interface Service<Request, Answer> {
  /** Its subject. */
  name: string;
  request: z.ZodType<Request>;
  answer: z.ZodType<Answer>;
}

export type Handler<Of> =
  Of extends Service<infer Request, infer Answer> ? (request: Request) => Promise<Answer> : never;

export const service = <Request, Answer>(
  name: string,
  request: z.ZodType<Request>,
  answer: z.ZodType<Answer>,
): Service<Request, Answer> => ({ name, request, answer });
