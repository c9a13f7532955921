import type { Home } from './home.ts';
import type { Settings } from './settings.ts';

/** What a check of `sayso doctor` is given. */
export interface Examination {
  home: Home;
  settings: Settings;
  /** Also try the part for real, which may take seconds and open windows. */
  smoke: boolean;
}

/** One line of `sayso doctor`. A `warning` limits Sayso; a `failed` check stops it working. */
export type Finding =
  | { check: string; verdict: 'ok'; detail: string }
  | { check: string; verdict: 'warning' | 'failed'; detail: string; remedy: string };
