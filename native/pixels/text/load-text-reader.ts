import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fromBinary } from '@bufbuild/protobuf';
import { unzipSync } from 'fflate';
import { ModelProtoSchema } from 'onnx-buf';
import type { Box } from '#vocabulary';
import type { Label } from '../label.ts';
import { openModel } from '../model.ts';
import { crop, type Picture } from '../picture.ts';
import { remembering } from '../remembering.ts';
import { detectLines } from './detect.ts';
import { recognise } from './recognise.ts';
import { splitAtGaps } from './split.ts';
import { withoutUnderlines } from './underlines.ts';

const [DETECTOR, RECOGNISER] = ['det', 'rec'].map(
  (job) => `rapidocr/models/PP-OCRv6_${job}_small.onnx`,
) as [string, string];

/** The recogniser also knows Chinese, and takes arrows and icons for it. */
const SAYABLE = /[!-~\p{Script=Latin}]/u;
const CONFIDENCE = { legible: 0.3, sure: 0.6 };

export interface TextReader {
  find(picture: Picture, density: number): Promise<Box[]>;
  /** Nothing, if the box holds no legible text. */
  read(picture: Picture, line: Box): Promise<Label | undefined>;
}

/** PaddleOCR, as RapidOCR's package has it. What has not changed on screen is not read again. */
export async function loadTextReader(folder: string): Promise<TextReader> {
  const wheel = await readFile(join(folder, 'rapidocr.whl'));
  const files = unzipSync(wheel, { filter: ({ name }) => [DETECTOR, RECOGNISER].includes(name) });
  const detector = await openModel(files[DETECTOR]!);
  const recogniser = await openModel(files[RECOGNISER]!);
  const { metadataProps } = fromBinary(ModelProtoSchema, files[RECOGNISER]!);
  const { value: characters } = metadataProps.find(({ key }) => key === 'character')!;
  const alphabet = characters.replace(/\n$/, '').split('\n');

  const linesOf = remembering(2, (picture, density) => detectLines(detector, picture, density));
  const readingOf = remembering(2000, (line) =>
    recognise(recogniser, alphabet, withoutUnderlines(line)),
  );

  return {
    async find(picture, density) {
      const lines = await linesOf(picture, density);
      return lines.flatMap((line) => splitAtGaps(picture, line));
    },
    async read(picture, box) {
      const { words, confidence } = await readingOf(crop(picture, box));
      if (!words.some(({ text }) => SAYABLE.test(text)) || confidence < CONFIDENCE.legible)
        return undefined;
      const [x, y, width, height] = box;
      return {
        kind: 'text',
        words: words.map(({ text, at }) => ({ text, at: [x + at * width, y + height / 2] })),
        box,
        unsure: confidence < CONFIDENCE.sure,
      };
    },
  };
}
