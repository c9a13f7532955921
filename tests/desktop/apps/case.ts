import type { Result } from '#vocabulary';

/** What the apps themselves show, print and save. None of it comes through Sayso. */
export interface World {
  /** A file in the home folder, or nothing if there is none. */
  file(name: string): string | undefined;
  exists(name: string): boolean;
  /** What the last app printed. */
  output(): string;
  /** The title of the window in front. */
  title(): string;
  titles(): string[];
  /** The front window's properties, as xprop prints them. */
  properties(): string;
  /** Its left, top, width and height. */
  geometry(): number[];
  /** Presses keys, then gives the clipboard. */
  copied(...keys: string[]): string;
  /** The answer to the last utterance. */
  result: Result;
}

export interface Case {
  /** Started in order, in the home folder. The last is in front. */
  apps: string[][];
  /** Written to the home folder first. */
  files?: Record<string, string>;
  say: string[];
  /** How the last utterance should end, if not by being done. */
  ends?: 'refused' | 'asked' | 'needs_approval';
  check(world: World): unknown;
}

type SetUp = Pick<Case, 'apps' | 'files'>;

/** Cases that all start from the same apps and files. */
export const given = (setUp: SetUp, cases: Record<string, Omit<Case, keyof SetUp>>) =>
  Object.fromEntries(Object.entries(cases).map(([name, each]) => [name, { ...setUp, ...each }]));
