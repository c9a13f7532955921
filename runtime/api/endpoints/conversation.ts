import { from, switchMap } from 'rxjs';
import { z } from 'zod';
import type { Turn } from '../../assistant/transcript.ts';
import { describeDownload } from '../../language/local-download.ts';
import type { Running } from '../../runtime-api.ts';
import { call, feed, NO_INPUT } from '../web/endpoint.ts';
import type { Parts } from './parts.ts';
import { polled } from './polled.ts';

export function conversationEndpoints({ api, journal, settings, ready }: Parts) {
  function watch({ transcript, language, consultants }: Running) {
    let read: { revision: unknown; turns: Turn[] } | undefined;
    return polled(50, () => {
      const revision = `${journal.revision()} ${transcript.size()}`;
      if (read?.revision !== revision) read = { revision, turns: transcript.turns() };
      return {
        turns: read.turns.map((turn) =>
          turn.status ? turn : { ...turn, answer: consultants.soFar(turn.task) },
        ),
        hasModel: language.missing() === undefined,
        download: describeDownload(settings.language.local),
      };
    });
  }

  const ask = (text: string, to: 'conversation' | 'setup') =>
    api.do({ text, to, dryRun: false, at: Date.now() });

  return {
    conversation: feed(NO_INPUT, () => from(ready).pipe(switchMap(watch))),
    'conversation.ask': call(z.object({ text: z.string() }), ({ text }) =>
      ask(text, 'conversation'),
    ),
    'conversation.interrupt': call(NO_INPUT, async () => (await ready).consultants.interrupt()),
    'conversation.clear': call(NO_INPUT, async () => (await ready).transcript.clear()),
    'language.download': call(NO_INPUT, () => ask('download the language model', 'setup')),
  };
}
