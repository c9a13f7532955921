export interface WavFormat {
  /** The format tag: 1 for integers, 3 for floats, 6 for A-law and 7 for µ-law. */
  encoding: number;
  channels: number;
  rate: number;
  /** The bytes in one channel's sample. */
  width: number;
}

export interface WavHeader extends WavFormat {
  /** Where the samples start. */
  start: number;
  /** Their length in bytes. A program that writes to a pipe cannot know it. */
  length?: number;
}

const NOT_WAV = 'This is not a WAV recording: convert it to WAV first.';

const EXTENSIBLE = 0xfffe;
/** For an unknown length, writers put 0 or something near the top of 31 or 32 bits. */
const UNKNOWN_FROM = 0x7f00_0000;
/** Tags and cover art may come before the samples. */
const LONGEST_HEADER = 2 ** 24;

/** Reads the start of a WAV file. Undefined until enough of it has arrived. */
export function readWavHeader(bytes: Buffer): WavHeader | undefined {
  const tag = (at: number): string => bytes.toString('latin1', at, at + 4);
  const isWav = ['RIFF', 'RF64'].some((magic) => magic.startsWith(tag(0)));
  if (!isWav || !'WAVE'.startsWith(tag(8))) throw new Error(NOT_WAV);

  let format: WavFormat | undefined;
  for (let at = 12; at + 8 <= bytes.length;) {
    const start = at + 8;
    const size = bytes.readUInt32LE(at + 4);
    if (tag(at) === 'data') {
      if (!format) throw new Error(NOT_WAV);
      return { ...format, start, length: size > 0 && size < UNKNOWN_FROM ? size : undefined };
    }
    if (start + size > LONGEST_HEADER) throw new Error(NOT_WAV);
    if (start + size > bytes.length) return undefined;
    if (tag(at) === 'fmt ') format = readFormat(bytes.subarray(start, start + size));
    at = start + size + (size % 2);
  }
  return undefined;
}

function readFormat(chunk: Buffer): WavFormat {
  const extensible = chunk.length >= 2 && chunk.readUInt16LE(0) === EXTENSIBLE;
  if (chunk.length < (extensible ? 26 : 16)) throw new Error(NOT_WAV);
  const channels = chunk.readUInt16LE(2);
  if (channels === 0) throw new Error(NOT_WAV);
  return {
    // An extensible header keeps the true tag at the start of its sub-format.
    encoding: chunk.readUInt16LE(extensible ? 24 : 0),
    channels,
    rate: chunk.readUInt32LE(4),
    width: chunk.readUInt16LE(14) / 8,
  };
}
