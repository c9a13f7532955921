import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { ToolFailure } from '../tool-failure.ts';

// https://api-dashboard.search.brave.com/documentation: Web Search, and its response headers.
const LONGEST_QUERY = { characters: 400, words: 50 };
const RESULTS = 8;
const MOST_TRIES = 3;
/** A limit that lifts later than this is the month's, not the second's. */
const LONGEST_WAIT_S = 5;

/** `web` is absent when nothing was found. */
const Found = z.object({
  type: z.literal('search'),
  web: z.object({ results: z.array(z.object({ url: z.string() })) }).nullish(),
});
const Refusal = z.object({ error: z.object({ code: z.string() }) });

export const NO_KEY = 'Web search is unavailable: give it a key with `sayso key set brave`.';

export interface Brave {
  endpoint: string;
  key: string;
}

/** The addresses of the results, best first. Their snippets are no evidence, and are not read. */
export async function searchBrave(
  query: string,
  brave: Brave,
  signal: AbortSignal,
): Promise<string[]> {
  for (let tries = 1; ; tries++) {
    const response = await send(query, brave, signal);
    const [body] = await Promise.allSettled([response.json()]);
    const json = body.status === 'fulfilled' ? body.value : undefined;
    if (response.ok) return linksIn(json);
    const fault = faultOf(response, Refusal.safeParse(json).data?.error.code);
    if (fault.failure !== 'rate_limit' || tries === MOST_TRIES) throw fault;
    await sleep(secondsToWait(response.headers) * 1000, undefined, { signal });
  }
}

function send(query: string, { endpoint, key }: Brave, signal: AbortSignal): Promise<Response> {
  const words = query.trim().split(/\s+/).slice(0, LONGEST_QUERY.words);
  const q = words.join(' ').slice(0, LONGEST_QUERY.characters);
  const url = new URL(endpoint);
  url.search = String(new URLSearchParams({ q, count: String(RESULTS), result_filter: 'web' }));
  const headers = { accept: 'application/json', 'x-subscription-token': key };
  // A redirect would carry the key to another host. An error's own words may quote the key.
  return fetch(url, { headers, signal, redirect: 'error' }).catch(() => {
    throw new ToolFailure('network', 'Brave Search could not be reached.');
  });
}

function linksIn(json: unknown): string[] {
  const found = Found.safeParse(json).data;
  if (!found) throw new ToolFailure('network', 'Brave Search gave an answer that makes no sense.');
  const links = (found.web?.results ?? []).flatMap(({ url }) => URL.parse(url)?.href ?? []);
  return [...new Set(links)].filter((link) => /^https?:/.test(link)).slice(0, RESULTS);
}

function faultOf({ status, headers }: Response, code = ''): ToolFailure {
  // A wrong key is a 422, and is told from a wrong query only by its code.
  if (status === 401 || status === 403 || /TOKEN_INVALID|NOT_IN_PLAN/.test(code)) {
    return new ToolFailure('credentials', 'Brave Search refused the key: `sayso key set brave`.');
  }
  const usedUp = /QUOTA|USAGE/.test(code) || secondsToWait(headers) > LONGEST_WAIT_S;
  if (status === 402 || (status === 429 && usedUp)) {
    return new ToolFailure('quota', 'The Brave Search plan has no searches left.');
  }
  return status === 429
    ? new ToolFailure('rate_limit', 'Brave Search is being asked too often.')
    : new ToolFailure('network', `Brave Search answered with status ${status}.`);
}

/** Each header lists the plan's windows, as in "1, 15000". A limit of 0 is no limit. */
function secondsToWait(headers: Headers): number {
  const [limits, remaining, resets] = ['limit', 'remaining', 'reset'].map(
    (name) => headers.get(`x-ratelimit-${name}`)?.split(',').map(Number) ?? [],
  );
  const waits = resets!.filter(
    (wait, at) => wait >= 0 && remaining![at] === 0 && limits![at] !== 0,
  );
  return waits.length > 0 ? Math.max(...waits) : 1;
}
