/** A sentence is spoken only once all of it has been made, so a longer one is cut. */
const LONGEST = 160;

const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });
const HEAD = new RegExp(`^(?:.{40,${LONGEST}}[,;:] |.{1,${LONGEST}} |.{${LONGEST}})`, 'su');

/** The sentences of a text that arrives in pieces, each as soon as the next has begun. */
export async function* sentencesOf(pieces: AsyncIterable<string>): AsyncIterable<string> {
  let rest = '';
  function* take(isWhole: boolean): Iterable<string> {
    while (rest !== '') {
      const { segment } = SENTENCES.segment(rest.slice(0, LONGEST * 2)).containing(0)!;
      const isLong = [...segment].length > LONGEST;
      if (segment === rest && !isLong && !isWhole) return;
      const sentence = isLong ? HEAD.exec(segment)![0] : segment;
      rest = rest.slice(sentence.length);
      if (/[\p{L}\p{N}]/u.test(sentence)) yield sentence.replace(/[*_#`]/g, ' ').trim();
    }
  }
  for await (const piece of pieces) {
    rest += piece;
    yield* take(false);
  }
  yield* take(true);
}
