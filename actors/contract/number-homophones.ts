/** What a recogniser writes for a number that is said by itself. */
const HOMOPHONES = new Map(Object.entries({ won: 1, to: 2, too: 2, for: 4, ate: 8 }));

export const numberHeardAs = (word: string): number | undefined => HOMOPHONES.get(word);
