import { z } from 'zod';
import { call, feed, NO_INPUT } from '../web/endpoint.ts';
import type { Parts } from './parts.ts';
import { polled } from './polled.ts';

export const controlEndpoints = ({ api }: Parts) => ({
  status: feed(NO_INPUT, () => polled(250, api.status)),
  do: call(z.object({ text: z.string() }), ({ text }) =>
    api.do({ text, dryRun: false, at: Date.now() }),
  ),
  stop: call(NO_INPUT, api.stop),
});
