import recognisers from '@microsoft/recognizers-text-number';

/** The number that the whole of the words make: "twelve", "12" or "twelfth". */
export function numberIn(words: string): number | undefined {
  const found = [
    ...recognisers.recognizeOrdinal(words, 'en-us'),
    ...recognisers.recognizeNumber(words, 'en-us'),
  ].find(({ text }) => text.length === words.length);
  return found && Number(found.resolution.value);
}
