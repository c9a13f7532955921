import type { Result } from '#vocabulary';

export interface Output {
  json?: boolean;
}

/** Text from a page must not be able to drive the terminal, or to pass for a line of ours. */
export const printable = (text: string): string => text.replace(/\p{Cc}+/gu, ' ');

export function print(lines: string[]): void {
  console.log(lines.map(printable).join('\n'));
}

export function printResult(result: Result, { json }: Output): void {
  if (json) return console.log(JSON.stringify(result));
  const choices = result.choices?.map(({ number, label }) => `  ${number}. ${label}`) ?? [];
  const sources = result.sources?.map(({ title, location }) => `  ${title} (${location})`) ?? [];
  print([`${result.status}: ${result.message}${choices.join('')}`, ...sources]);
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;
