/** One line of `sayso doctor`. A `warning` limits Sayso; a `failed` check stops it working. */
export type Finding =
  | { check: string; verdict: 'ok'; detail: string }
  | { check: string; verdict: 'warning' | 'failed'; detail: string; remedy: string };
