// What 1,000 capabilities of three phrases each add to a command, through `sayso do`.
// Two runtimes, one with the file and one without, take turns.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stringify } from 'yaml';
import { connect } from '../../runtime/agents/connect.ts';
import { percentile } from '../support/percentile.ts';
import { serve, startProduct, until } from '../support/product.ts';
import { buttonName } from './changing-page.ts';
import { timed } from './measure.ts';

const COUNT = 1000;
const ROUNDS = 40;

const entries = Array.from({ length: COUNT }, (_, at) => {
  const name = buttonName(at).toLowerCase();
  const slot = at % 4 === 0 ? ' for {who}' : '';
  return {
    id: `entry-${at}`,
    description: `Use the shop's own way to ${name}`,
    phrases: [`${name}${slot}`, `quickly ${name} today${slot}`, `workshop ${name}${slot}`],
    parameters: slot ? { who: 'words' } : {},
    steps: [{ say: 'click Inbox' }],
  };
});

const { origin } = await serve(path.join(import.meta.dirname, '../learning/pages'));
const [bare, full] = [await startProduct(), await startProduct()];
for (const product of [bare, full]) await (await product.openBrowser()).goto(`${origin}/mail.html`);
const file = (product) => path.join(product.home, 'capabilities.yaml');
const last = entries.at(-1)!;
writeFileSync(file(bare), stringify([last]));
writeFileSync(file(full), stringify(entries));
console.log(
  `The first command after the save: ${(await timed(() => full.say('click Reply'))).toFixed(0)} ms`,
);
const reading = await timed(() =>
  until(
    'the phrases to be read',
    90,
    async () => (await timed(() => full.say('ponder awhile'))) < 100,
  ),
);
console.log(`Until all can be found by meaning: ${(reading / 1000).toFixed(1)} s`);
await sleep(2000);

// Dry runs, so that the 120 ms for which an effect must hold does not drown the difference.
const CASES = {
  'A plain command': () => ['click Reply', 'answered'],
  'A capability’s own phrase': () => [last.phrases[0], 'answered'],
  'A miss, compared with every phrase': (round: number) => [
    `ponder ${buttonName(round * 20).split(' ')[2]} philosophy`,
    'refused',
  ],
};
for (const [title, caseOf] of Object.entries(CASES)) {
  const clients = [bare, full].map(({ home }) => connect(home));
  const times = clients.map(() => [] as number[]);
  for (let round = 0; round < ROUNDS; round++) {
    const [text, expected] = caseOf(round);
    for (const [index, client] of clients.entries()) {
      times[index].push(
        await timed(async () => {
          const { status } = await client.do(text, { dryRun: true });
          if (status !== expected) throw new Error(`“${text}” ended ${status}.`);
        }),
      );
    }
  }
  const [few, many] = times.map((each) => percentile(each, 50));
  console.log(`${title}: ${few.toFixed(1)} ms with one, ${many.toFixed(1)} ms with ${COUNT}`);
}
await Promise.all([bare.close(), full.close()]);
