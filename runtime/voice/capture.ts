import type { Opening, Speech, Transcript } from '#contract';
import type { Feed } from './feed.ts';
import { type Manner, type Turn, unrecorded } from './interpreter.ts';
import { record } from './record.ts';

export interface CaptureParts {
  speech: Speech;
  feed: Feed;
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

/** With `pauseMs` it goes on, and each such pause ends an utterance. */
export function startCapture(parts: CaptureParts, pauseMs?: number): Capture {
  const { speech, feed, beginTurn, vocabulary } = parts;
  let manner: Manner = pauseMs === undefined ? 'key' : 'overheard';
  let heardAt = Date.now();
  let partial = '';
  let tail: NodeJS.Timeout | undefined;
  const opening: Opening = { format: 'pcm', pauseMs, vocabulary: vocabulary() };
  let turn = manner === 'key' ? beginTurn() : undefined;
  const fail = ({ message }: Error): void => feed.answer(unrecorded(partial, 'failed', message));

  function finish(transcript: Transcript): void {
    const ended = turn ?? (transcript.text === '' ? undefined : beginTurn());
    turn = undefined;
    // A key that was held over silence leaves no task behind.
    if (manner === 'key' && transcript.text === '' && !transcript.doubt) {
      feed.answer(unrecorded('', 'refused', 'No speech was heard.'));
    } else ended?.finish(transcript, manner).then((result) => result && feed.answer(result), fail);
  }

  const recorder = record(speech, opening, (answer) => {
    answer.finished.forEach(finish);
    if (answer.partial !== partial) heardAt = Date.now();
    partial = answer.partial;
    if (partial !== '') (turn ??= beginTurn()).follow(answer, manner);
  });

  return {
    write: ({ buffer, byteOffset, byteLength }) =>
      void recorder.write(new Uint8Array(buffer, byteOffset, byteLength)),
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
