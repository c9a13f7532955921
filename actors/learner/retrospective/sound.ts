import { doubleMetaphone } from 'double-metaphone';
import { distance } from 'fastest-levenshtein';

/** Whether one could be a mishearing or a mistyping of the other. */
export function soundAlike(a: string, b: string): boolean {
  const [one, other] = [a, b].map((words) => words.toLowerCase().replace(/\s/g, '')) as [
    string,
    string,
  ];
  if (!one || !other || /\d/.test(one + other)) return false;
  const sounds = doubleMetaphone(one).filter((sound) => sound.length > 1);
  return (
    doubleMetaphone(other).some((sound) => sounds.includes(sound)) ||
    distance(one, other) <= Math.min(one.length, other.length) / 5
  );
}
