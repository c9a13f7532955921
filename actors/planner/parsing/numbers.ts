import recognisers from '@microsoft/recognizers-text-number';

const ENGLISH = new recognisers.NumberRecognizer('en-us');
const MODELS = [ENGLISH.getOrdinalModel(), ENGLISH.getNumberModel()];

/** The number that the whole of the words make: "twelve", "12" or "twelfth". */
export function numberIn(words: string): number | undefined {
  const found = MODELS.flatMap((model) => model.parse(words)).find(
    ({ text }) => text.length === words.length,
  );
  return found && Number(found.resolution.value);
}
