import path from 'node:path';
import type { Addition, Upload } from '#contract';
import { classify, type Found } from './find-files.ts';

/** Stands where a folder would, in the path of a file that was sent rather than found. */
const UPLOADED = 'Uploaded';

/** Joins the pieces of one file at a time. The last piece gives the file, as does one too many. */
export function createUploads(): (piece: Upload) => Found | Addition | undefined {
  let open: { name: string; pieces: Uint8Array[]; size: number } | undefined;

  return ({ name, offset, bytes, last }) => {
    if (offset === 0) open = { name, pieces: [], size: 0 };
    if (open?.name !== name || open.size !== offset) {
      throw new Error('The upload was broken off: add the file again.');
    }
    open.pieces.push(bytes);
    open.size += bytes.length;
    const file = classify(
      path.join(UPLOADED, path.join('/', name)),
      open.size,
      !name.includes('/'),
    );
    if (!last && 'format' in file) return undefined;
    const { pieces } = open;
    open = undefined;
    return 'format' in file ? { ...file, bytes: Buffer.concat(pieces) } : file;
  };
}
