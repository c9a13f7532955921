import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import sniffEncoding from 'html-encoding-sniffer';
import type { Unread } from '#contract';
import { Unreadable } from './draft.ts';

/** Decodes as browsers do, drops a terminal's colours, and ends every line in the same way. */
export function decode({ bytes, format, charset }: Unread): string {
  const encoding = sniffEncoding(bytes, {
    xml: format === 'text' || format === 'markdown',
    transportLayerEncodingLabel: charset,
    defaultEncoding: isUtf8(bytes) ? 'UTF-8' : 'windows-1252',
  });
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes('\0')) throw new Unreadable('It is not text: save it as UTF-8.');
  return stripVTControlCharacters(text).replace(/\r\n?/g, '\n');
}
