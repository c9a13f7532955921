// The build works this out and keeps only the result: the whole dictionary takes 55 MB to load.
import { dictionary } from 'cmu-pronouncing-dictionary';

/** Unstressed vowels are alike in ordinary speech, and often dropped after an "r". */
const soundOf = (word: string): string =>
  dictionary[word]!.replaceAll('IH0', 'AH0').replaceAll('ER0 AH0', 'R AH0');

const words = Object.keys(dictionary).filter((word) => /^[a-z]{3,}$/.test(word));

/** Each group of words that are said alike, such as "sean shaun shawn". */
export default [...Map.groupBy(words, soundOf).values()]
  .filter((group) => group.length > 1)
  .map((group) => group.join(' '));
