import type { Observable } from 'rxjs';
import { z } from 'zod';

/** A request that is answered once. What it throws is shown to the user. */
export interface Call<Input, Output> {
  kind: 'call';
  answer(input: Input, abandoned: AbortSignal): Output | Promise<Output>;
}

/**
 * Something that changes. A feed begins with how things stand now, and each value replaces the
 * last, so a page that subscribes again after a lost connection has missed nothing.
 */
export interface Feed<Input, Output> {
  kind: 'feed';
  open(input: Input): Observable<Output>;
}

export type Endpoint = Call<never, unknown> | Feed<never, unknown>;

export const NO_INPUT = z.void();

export const call = <Schema extends z.ZodType, Output>(
  schema: Schema,
  answer: (input: z.output<Schema>, abandoned: AbortSignal) => Output | Promise<Output>,
): Call<z.input<Schema>, Output> => ({
  kind: 'call',
  answer: (input, abandoned) => answer(checked(schema, input), abandoned),
});

export const feed = <Schema extends z.ZodType, Output>(
  schema: Schema,
  open: (input: z.output<Schema>) => Observable<Output>,
): Feed<z.input<Schema>, Output> => ({
  kind: 'feed',
  open: (input) => open(checked(schema, input)),
});

function checked<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw new Error(`The request is not valid: ${z.prettifyError(parsed.error)}`);
}
