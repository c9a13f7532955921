import { isStop, type Opening, type Speech, type Transcript } from '#contract';
import type { Result } from '#vocabulary';
import type { Replies } from '../replies/start-replies.ts';
import type { Feed } from './feed.ts';
import { type Manner, type Turn, unrecorded } from './interpreter.ts';
import { record } from './record.ts';

export interface CaptureParts {
  speech: Speech;
  feed: Feed;
  replies: Pick<Replies, 'yieldFloor' | 'divert'>;
  beginTurn(): Turn;
  vocabulary(): Opening['vocabulary'];
}

/** Speech from the microphone, on its way to an answer. */
export interface Capture {
  write(samples: Int16Array): void;
  /** Ends once the word that is sounding has. */
  release(manner?: Manner): void;
  /** Ends with what has been heard. */
  end(): void;
  /** Ends, and nothing comes of it. */
  cancel(): void;
  /** When words last came. */
  heardAt(): number;
  /** Resolves when it takes no more audio. */
  over: Promise<void>;
}

/** The longest that a word goes on after the key is released. */
const LONGEST_TAIL_MS = 800;

const OWN_VOICE = 'That may have been Sayso’s own voice, so nothing was done. Say it again.';

/** With `pauseMs` it goes on, and each such pause ends an utterance. */
export function startCapture(parts: CaptureParts, pauseMs?: number): Capture {
  const { speech, feed, replies, beginTurn, vocabulary } = parts;
  let manner: Manner = pauseMs === undefined ? 'key' : 'overheard';
  let heardAt = Date.now();
  let partial = '';
  let tail: NodeJS.Timeout | undefined;
  const afterReply = manner === 'key' && feed.state().speaking;
  // Talk in the room never leaves the machine.
  const divert = manner === 'key' ? replies.divert() : undefined;
  const kept: Int16Array<ArrayBuffer>[] = [];
  const opening: Opening = { format: 'pcm', pauseMs, vocabulary: vocabulary(), afterReply };
  let turn = manner === 'key' ? beginTurn() : undefined;
  const fail = ({ message }: Error): void => feed.answer(unrecorded(partial, 'failed', message));

  function finish(transcript: Transcript): void {
    const ended = turn ?? (transcript.text === '' ? undefined : beginTurn());
    turn = undefined;
    // A key that was held over silence leaves no task behind.
    if (manner === 'key' && transcript.text === '' && !transcript.doubt) {
      feed.answer(unrecorded('', 'refused', 'No speech was heard.'));
    } else if (transcript.echo && !isStop(transcript.text)) {
      feed.show({ partial: '' });
      if (manner !== 'overheard') feed.answer(unrecorded(transcript.text, 'refused', OWN_VOICE));
    } else if (ended)
      resultOf(transcript, ended).then((result) => result && feed.answer(result), fail);
  }

  async function resultOf(transcript: Transcript, ended: Turn): Promise<Result | undefined> {
    if (!divert) return ended.finish(transcript, manner);
    const samples = new Int16Array(await new Blob(kept).arrayBuffer());
    return (await divert(transcript.text, samples)) ?? ended.finish(transcript, manner);
  }

  const recorder = record(speech, opening, (answer) => {
    if (answer.voiced && !answer.over) replies.yieldFloor();
    answer.finished.forEach(finish);
    if (answer.partial !== partial) heardAt = Date.now();
    partial = answer.partial;
    if (partial !== '') (turn ??= beginTurn()).follow(answer, manner);
  });

  return {
    write(samples) {
      if (divert) kept.push(samples.slice());
      const { buffer, byteOffset, byteLength } = samples;
      recorder.write(new Uint8Array(buffer, byteOffset, byteLength), feed.state().speaking);
    },
    release(as = manner) {
      manner = as;
      recorder.advance('released');
      tail = setTimeout(() => recorder.advance('ended'), LONGEST_TAIL_MS);
    },
    end: () => recorder.advance('ended'),
    cancel: recorder.cancel,
    heardAt: () => heardAt,
    over: recorder.done.catch(fail).finally(() => {
      clearTimeout(tail);
      feed.show({ partial: '' });
    }),
  };
}
