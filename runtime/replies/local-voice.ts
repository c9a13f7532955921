import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Voice } from '../../actors/speech/models/piper.ts';
import type { Context } from '../context.ts';
import { filesOf, folderOf, type ModelName } from '../models/catalogue.ts';
import { fetchFiles } from '../models/fetch-files.ts';
import type { OnDemand } from '../processes/on-demand.ts';
import type { Say } from './floor.ts';
import { replyProcess } from './reply-process.ts';
import { sentencesOf } from './sentences.ts';

const PART = 'replies';
/** The next sentence is made this long before it is due, so none is made in vain for long. */
const AHEAD_MS = 4000;

export interface LocalVoice {
  /** Fetches and loads the voice, so that a reply need not wait for it. */
  prepare(): void;
  /** Speaks a text as it arrives. What goes wrong is reported: the answer is still shown. */
  speak(pieces: AsyncIterable<string>, say: Say): Promise<void>;
  close(): Promise<unknown>;
}

/** The Piper voice that the settings name at each use. */
export function startLocalVoice(context: Omit<Context, 'bus'>): LocalVoice {
  const { settings, health } = context;
  const processes = new Map<ModelName, OnDemand<Voice>>();
  let fetching: Promise<unknown> = Promise.resolve();

  async function fetchMissing(model: ModelName): Promise<void> {
    const missing = filesOf(model).filter(({ path }) => !existsSync(path));
    if (missing.length === 0) return;
    health.report(PART, { state: 'ok', note: `Fetching the voice ${model}.` });
    await fetchFiles(missing);
  }

  async function chosen(): Promise<OnDemand<Voice>> {
    const model = `piper-${settings.voice.replyVoice}` as const;
    if (!processes.has(model))
      processes.set(model, replyProcess(context, 'piper', [folderOf(model)]));
    await (fetching = Promise.allSettled([fetching]).then(() => fetchMissing(model)));
    return processes.get(model)!;
  }

  function report({ message: problem }: Error): void {
    const remedy = 'Check the sound output and the network, or set voice.replies to "off".';
    health.report(PART, { state: 'needs_attention', problem, remedy });
  }

  async function speak(pieces: AsyncIterable<string>, say: Say): Promise<void> {
    const voice = await chosen();
    let endsAt = 0;
    for await (const sentence of sentencesOf(pieces)) {
      await sleep(Math.max(0, endsAt - AHEAD_MS - Date.now()), undefined, say);
      const audio = await voice.call('say', sentence);
      endsAt = Math.max(endsAt, Date.now()) + (1000 * audio.samples.length) / audio.rate;
      say.play(audio);
    }
    await say.played();
    health.withdraw(PART);
  }

  return {
    prepare: () =>
      void chosen()
        .then((voice) => (voice.running() ? undefined : voice.call('say', 'Yes.')))
        .catch(report),
    speak: (pieces, say) =>
      speak(pieces, say)
        .catch((error: Error) => void (say.signal.aborted || report(error)))
        .finally(say.end),
    close: () => Promise.all([...processes.values()].map((voice) => voice.close())),
  };
}
