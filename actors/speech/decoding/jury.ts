import { type Clip, clipOf, costOf, decode, type Reading } from './decode.ts';

/** The recogniser's slips change with the pace and pitch of a voice. What was said does not. */
const SPEEDS = [0.88, 1.12];

/** One clip, and the same sound played slower and faster. */
export interface Jury {
  /** What was written for each of the other speeds. */
  readings(): Promise<string[]>;
  /**
   * How much worse than the first reading a text fits, as the mean over all speeds. It is not
   * weighed further, and is infinite, if it passes `hopeless` at its own speed.
   */
  weigh(text: string, hopeless: number): Promise<number>;
}

/** The other speeds are heard only once they are needed. */
export function createJury(clip: Clip, reading: Reading, samples: Float32Array): Jury {
  let replays: Promise<{ clip: Clip; cost: number }[]> | undefined;
  const replayed = () => (replays ??= Promise.all(SPEEDS.map(replay)));

  async function replay(speed: number) {
    const again = await clipOf(clip.model, atSpeed(samples, speed));
    return { clip: again, cost: await costOf(again, reading.tokens) };
  }

  return {
    async readings() {
      const others = (await replayed()).map((each) => decode(each.clip, reading.tokens));
      return (await Promise.all(others)).map(({ text }) => text);
    },
    async weigh(text, hopeless) {
      const tokens = clip.model.tokensOf(text);
      let sum = (await costOf(clip, tokens)) - reading.cost;
      if (sum > hopeless) return Infinity;
      for (const other of await replayed()) sum += (await costOf(other.clip, tokens)) - other.cost;
      return sum / (1 + SPEEDS.length);
    },
  };
}

const atSpeed = (samples: Float32Array, speed: number): Float32Array =>
  new Float32Array(Math.floor((samples.length - 1) / speed)).map((_, index) => {
    const [at, part] = [Math.floor(index * speed), (index * speed) % 1];
    return samples[at]! * (1 - part) + samples[at + 1]! * part;
  });
