import { type Eyes, type Handler, type Meaning, type services, wordsOf } from '#contract';
import type { EventOf, TaskEvent } from '#vocabulary';
import { decide } from './decide.ts';
import { inDigits } from './language/numbers.ts';
import { sceneOf } from './scene/scene.ts';
import { withOpeners } from './search/appeared.ts';
import { isSecret } from './secrecy.ts';
import type { Sense } from './situation.ts';

type Comparison = EventOf<'meaning.compared'>;

/** `decide` is pure. It names the comparisons that it lacks, and runs again once it has them. */
export function createGrounder(meaning: Meaning): Handler<typeof services.ground> {
  return async (request) => {
    const situation = { ...request, scene: sceneOf(withOpeners(request)) };
    const known = new Map<string, Comparison>();
    for (;;) {
      const wanted = new Map<string, Pick<Comparison, 'query' | 'phrases'>>();
      const sense: Sense = (query, phrases) => {
        const key = JSON.stringify([query, phrases]);
        if (!known.has(key)) wanted.set(key, { query, phrases });
        return known.get(key)?.scores;
      };
      const decision = decide(situation, sense);
      if (wanted.size === 0) {
        const secrecy: TaskEvent[] = isSecret(decision, situation)
          ? [{ type: 'secret.noticed' }]
          : [];
        return [...secrecy, ...known.values(), decision];
      }
      for (const [key, { query, phrases }] of wanted) {
        const scores = (await meaning.compare(query, phrases)).map((score) =>
          Number(score.toFixed(3)),
        );
        known.set(key, { type: 'meaning.compared', query, phrases, scores });
      }
    }
  };
}

export function createLooker(eyes: Eyes): Handler<typeof services.look> {
  return async ({ afterMs, ...look }) => {
    if (afterMs > 0) await new Promise((resolve) => setTimeout(resolve, afterMs));
    // Screens write "12" where people say "twelve". That is dear to work out, so it comes second.
    if (look.reach === 'everything') {
      look.words = [...new Set([...look.words, ...wordsOf(inDigits(look.words.join(' ')))])];
    }
    if (look.reach === 'named' && afterMs === 0) look.mayReuse = true;
    try {
      return [{ type: 'surface.observed', observation: await eyes.observe(look) }];
    } catch (error) {
      return [{ type: 'surface.unavailable', reason: (error as Error).message }];
    }
  };
}
