import { PassThrough } from 'node:stream';
import type { Observable } from 'rxjs';
import type { Entry } from '#vocabulary';
import type { Piece } from '../consultants.ts';
import type { VoiceSettings } from '../voice/voice-settings.ts';
import type { Floor } from './floor.ts';
import type { LocalVoice } from './local-voice.ts';

interface Parts {
  entries$: Observable<Entry>;
  pieces$: Observable<Piece>;
  floor: Floor;
  voice: Pick<LocalVoice, 'prepare' | 'speak'>;
  wanted(): VoiceSettings['replies'];
}

export interface Narrator {
  /** The user has gone on to something else, so a reply that has not begun never will. */
  moveOn(): void;
  close(): void;
}

/** Speaks the reply to the user's latest utterance, from its first sentence on. */
export function speakReplies({ entries$, pieces$, floor, voice, wanted }: Parts): Narrator {
  let latest: { task: string; text?: PassThrough; streamed?: boolean } | undefined;

  function begin(): PassThrough {
    const text = new PassThrough({ objectMode: true });
    const say = floor.take();
    say.signal.addEventListener('abort', () => text.destroy());
    void voice.speak(text, say);
    return text;
  }

  function onEntry({ task, event }: Entry): void {
    if (event.type === 'utterance.typed' || event.type === 'utterance.transcribed') {
      if (event.agent || event.dryRun) return;
      floor.clear();
      latest = wanted() === 'off' ? undefined : { task };
      if (latest) voice.prepare();
    }
    if (task !== latest?.task) return;
    if (event.type === 'question.posed') latest.text ??= begin();
    if (event.type !== 'task.ended') return;
    const { status, message } = event;
    if (status === 'stopped') return floor.clear();
    const text = latest.text ?? (status === 'answered' || wanted() === 'all' ? begin() : undefined);
    // An answer that fails part-way ends with the reason.
    if (!latest.streamed || status !== 'answered') text?.write(`\n${message}`);
    text?.end();
    latest = undefined;
  }

  function onPiece({ task, text }: Piece): void {
    if (task !== latest?.task) return;
    latest.streamed = true;
    (latest.text ??= begin()).write(text);
  }

  const subscription = entries$.subscribe(onEntry);
  subscription.add(pieces$.subscribe(onPiece));
  return { moveOn: () => (latest = undefined), close: () => subscription.unsubscribe() };
}
