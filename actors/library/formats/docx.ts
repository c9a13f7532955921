import { unzipSync } from 'fflate';
import mammoth from 'mammoth';
import { type Draft, Unreadable } from './draft.ts';
import { readHtml } from './html.ts';

/** Word wraps a document that has a password in the container of its old format. */
const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const LARGEST_UNPACKED = 100e6;

export async function readDocx(bytes: Uint8Array): Promise<Draft> {
  const buffer = Buffer.from(bytes);
  if (buffer.subarray(0, COMPOUND_FILE.length).equals(COMPOUND_FILE)) {
    throw new Unreadable(
      buffer.includes('EncryptedPackage', 0, 'utf16le')
        ? 'It is encrypted: save a copy without the password.'
        : 'It is in Word’s old format: save it as DOCX.',
    );
  }
  if (unpackedSize(bytes) > LARGEST_UNPACKED) {
    throw new Unreadable(`It is too large: its text unpacks to over ${LARGEST_UNPACKED / 1e6} MB.`);
  }
  const { value: html } = await mammoth.convertToHtml(
    { buffer },
    {
      styleMap: ["p[style-name='Title'] => h1:fresh"],
      convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
    },
  );
  const draft = readHtml(html, (text) => text);
  if (draft.paragraphs.length > 0 || !html.includes('<img')) return draft;
  throw new Unreadable('It is scanned: it has pictures, but no text.');
}

function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name.endsWith('.xml')) size += originalSize;
      return false;
    },
  });
  return size;
}
