import {
  catchError,
  defer,
  EMPTY,
  expand,
  lastValueFrom,
  map,
  type Observable,
  of,
  switchMap,
  timer,
} from 'rxjs';
import type { Eyes, Handler, services, VerifyRequest } from '#contract';
import type { Observation } from '#vocabulary';
import { judge } from './judge.ts';
import { UNVERIFIABLE, type Verdict } from './verdict.ts';

/** An effect that is undone sooner than this was rejected by the app. */
const HOLD_MS = 120;
const POLL_MS = 30;
/** How long to wait for an effect: one that may never show, one on the way, one that must show. */
const PATIENCE_MS = { optional: 300, passing: 800, required: 1500, loading: 10_000 };
/** How long a screen that is still changing extends the wait. */
const BUSY_MS = 2500;
const SLOW_EFFECTS = new Set(['navigated', 'app', 'prompt']);

interface Sighting {
  /** Absent while there is nothing to see, as between two pages. */
  observation?: Observation;
  verdict: Verdict;
  /** Since the action, and since the verdict became what it is. */
  elapsed: number;
  since: number;
}

/** Watches the screen until the expected effect has held, or is overdue. */
export function createVerifier(eyes: Eyes): Handler<typeof services.verify> {
  return async (request) => {
    const start = performance.now();
    const sight = (previous?: Sighting): Observable<Sighting> =>
      defer(() => eyes.observe(request.look)).pipe(
        catchError(() => of(undefined)),
        map((observation) => {
          const { expect, before } = request;
          const verdict = observation ? judge(expect, before, observation) : UNVERIFIABLE;
          const elapsed = performance.now() - start;
          const since = previous?.verdict.type === verdict.type ? previous.since : elapsed;
          return { observation, verdict, elapsed, since };
        }),
      );
    const next = (last: Sighting): Observable<Sighting> =>
      isConclusive(last, request)
        ? EMPTY
        : timer(pauseAfter(last)).pipe(switchMap(() => sight(last)));
    const sightings = sight().pipe(expand(next));
    const { observation, verdict } = await lastValueFrom(sightings);
    return observation ? [{ type: 'surface.observed', observation }, verdict] : [verdict];
  };
}

/** The last look at an effect comes just as it has held for long enough. */
function pauseAfter({ verdict, elapsed, since }: Sighting): number {
  const left = HOLD_MS - (elapsed - since);
  return verdict.type === 'outcome.confirmed' && left > 0 ? Math.min(POLL_MS, left) : POLL_MS;
}

function isConclusive(sighting: Sighting, { expect, final }: VerifyRequest): boolean {
  const { observation, verdict, elapsed, since } = sighting;
  const changing = (observation?.busy ?? !observation) && elapsed < BUSY_MS;
  if (verdict.type === 'outcome.confirmed') {
    return final ? elapsed - since >= HOLD_MS : !changing || elapsed >= PATIENCE_MS.passing;
  }
  if (changing) return false;
  if (expect.kind === 'opens') return elapsed >= BUSY_MS;
  if (verdict.type === 'outcome.unverifiable') return elapsed >= PATIENCE_MS.optional;
  if (SLOW_EFFECTS.has(expect.kind)) return elapsed >= PATIENCE_MS.loading;
  return elapsed >= (final ? PATIENCE_MS.required : PATIENCE_MS.passing);
}
