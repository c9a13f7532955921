/** The words of a text, with case, accents and punctuation taken out. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase();
  return plain.match(/\p{L}+|\p{N}+/gu) ?? [];
}
