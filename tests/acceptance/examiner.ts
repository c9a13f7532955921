import type { Result } from '#vocabulary';
import { type Product, serve, startProduct, until } from '../support/product.ts';
import { type Case, ROOT } from './cases.ts';

export type Verdict = 'right' | 'missed' | 'partial' | 'wrong';

const ACCEPTED = {
  done: ['verified', 'delivered'],
  ask: ['asked'],
  refuse: ['refused', 'answered', 'stopped'],
};

/** How the words reach the product. */
export type Utter = (product: Product, words: string) => Promise<Result>;

/** A running product and browser, on which cases are judged by the page and not by the answer. */
export async function startExaminer(utter: Utter = (product, words) => product.say(words)) {
  const { origin, server } = await serve(ROOT);
  const product = await startProduct();
  const page = await product.openBrowser();
  const devtools = await page.context().newCDPSession(page);

  async function converse({ say, expect }: Case): Promise<Result[]> {
    const results: Result[] = [];
    for (const words of say) {
      results.push(await utter(product, words));
      for (let confirmed = 0; confirmed < 3 && expect === 'done'; confirmed++) {
        if (results.at(-1)?.status !== 'needs_approval') break;
        results.push(await product.say('confirm'));
      }
    }
    return results;
  }

  async function judge({ expect, check }: Case, status: string): Promise<Verdict> {
    const accepted = ACCEPTED[expect].includes(status);
    if (await page.evaluate(check)) return accepted ? 'right' : 'missed';
    if (expect !== 'done' || status === 'verified') return 'wrong';
    if (await page.evaluate('P.only({})')) return 'missed';
    return accepted ? 'wrong' : 'partial';
  }

  return {
    product,
    page,
    /** With `patient`, an effect that is late, as on a slow machine, is waited for. */
    async examine(
      each: Case,
      { patient = false } = {},
    ): Promise<{ verdict: Verdict; results: Result[] }> {
      await page.goto('about:blank');
      await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'local_storage' });
      await page.goto(origin + each.url);
      await page.waitForFunction(each.ready);
      await page.evaluate(each.setup);
      const results = await converse(each);
      if (patient && each.expect === 'done')
        await Promise.allSettled([until('its effect', 30, () => page.evaluate(each.check))]);
      // Time for an action that should not have been sent to show.
      await page.waitForTimeout(300);
      // A check that throws means that the product left the page.
      const verdict = await judge(each, results.at(-1)!.status).catch(() => 'wrong' as const);
      return { verdict, results };
    },
    async close(): Promise<void> {
      await product.close();
      server.close();
    },
  };
}
