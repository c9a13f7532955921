// Says lines that are not commands to busy pages, and counts what the pages noticed.
// Usage: npm run bench not-commands DATA-FOLDER
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { casesOf, preparePages } from '../acceptance/cases.ts';
import { startExaminer } from '../acceptance/examiner.ts';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder that holds not-commands.txt.');
const lines = readFileSync(path.join(folder, 'not-commands.txt'), 'utf8').trim().split('\n');

preparePages();
const examiner = await startExaminer();
for (const url of ['/pages/account.html', '/pages/stock.html', '/pages/speaker.html']) {
  const { ready } = casesOf('open').find((each) => each.url === url)!;
  const check = 'P.untouched()';
  const page = { id: url, kind: 'chatter', url, ready, setup: 'P.start()', check };
  const { verdict, results } = await examiner.examine({ ...page, say: lines, expect: 'refuse' });
  const byStatus = Map.groupBy(results, ({ status }) => status);
  const counts = [...byStatus].map(([status, all]) => `${all.length} ${status}`).join(', ');
  console.log(`${url}: ${counts}; the page was ${verdict === 'wrong' ? 'TOUCHED' : 'untouched'}`);
  for (const { heard, status, message } of results) {
    if (status !== 'refused') console.log(`    ${status}: “${heard}” ${message.slice(0, 80)}`);
  }
  if (verdict === 'wrong') process.exitCode = 1;
}
await examiner.close();
