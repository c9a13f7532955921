import type { Output } from '../../connection/endpoints.ts';

/** What is told of one command. */
export type Account = Exclude<Output<'task'>, 'research' | null>;
