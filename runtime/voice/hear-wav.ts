import type { Opening, Speech, Transcript } from '#contract';
import type { Result } from '#vocabulary';
import type { Turn } from './interpreter.ts';
import { record } from './record.ts';

/** Hears a recording as it arrives, as if the talk key were held until its end. */
export async function hearWav(
  wav: AsyncIterable<Uint8Array>,
  { speech, opening, turn }: { speech: Speech; opening: Opening; turn: Turn },
): Promise<Result> {
  let transcript: Transcript = { text: '' };
  const recorder = record(speech, opening, (answer) => {
    if (answer.over) transcript = answer.finished[0]!;
    else turn.follow(answer, 'key');
  });

  async function pour(): Promise<void> {
    for await (const bytes of wav) {
      if (!recorder.write(bytes)) await Promise.race([recorder.drained(), recorder.done]);
    }
    recorder.advance('ended');
  }

  await Promise.all([pour(), recorder.done]).finally(recorder.cancel);
  return (await turn.finish(transcript, 'key'))!;
}
