import { LONGEST_RECORDING, type Opening, SAMPLE_RATE } from '#contract';
import { samplesFrom, type ToSamples } from './to-samples.ts';
import { readWavHeader, type WavHeader } from './wav-header.ts';

export const TOO_LONG = `One recording can last at most ${LONGEST_RECORDING} minutes.`;

const PCM: WavHeader = { encoding: 1, channels: 1, rate: SAMPLE_RATE, width: 2, start: 0 };

/** Reads a recording as it arrives. Each fault is thrown as a sentence for the user. */
export interface AudioReader {
  read(bytes: Buffer): Promise<Float32Array>;
  /** Throws unless what arrived was a whole recording. */
  end(): void;
}

export function createAudioReader(format: Opening['format']): AudioReader {
  let opening: Buffer = Buffer.alloc(0);
  let toSamples: ToSamples | undefined;
  /** The bytes that the header promises, and that have not come yet. */
  let owed = Infinity;

  return {
    async read(bytes) {
      if (!toSamples) {
        opening = Buffer.concat([opening, bytes]);
        const header = format === 'pcm' ? PCM : readWavHeader(opening);
        if (!header) return new Float32Array();
        toSamples = await samplesFrom(header);
        if (format === 'wav' && minutesIn(header) > LONGEST_RECORDING) throw new Error(TOO_LONG);
        owed = header.length ?? Infinity;
        bytes = opening.subarray(header.start);
      }
      // Tags may follow the samples.
      const sound = bytes.subarray(0, Math.min(owed, bytes.length));
      owed -= sound.length;
      return toSamples(sound);
    },
    end() {
      if (!toSamples && opening.length === 0) throw new Error('The recording is empty.');
      const short = format === 'wav' && owed > 0 && owed < Infinity;
      if (!toSamples || short) throw new Error('The recording is cut short, so nothing was done.');
    },
  };
}

const minutesIn = ({ length = 0, channels, width, rate }: WavHeader): number =>
  length / (channels * width * rate * 60);
