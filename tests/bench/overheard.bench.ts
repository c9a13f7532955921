// Sentences that are not commands, played into the microphone while Sayso listens hands-free with
// a busy page in front. The page and the journal must show no action.
//   npm run bench -- overheard FOLDER
import { setTimeout as sleep } from 'node:timers/promises';
import { casesOf, preparePages, ROOT } from '../acceptance/cases.ts';
import { join, silence } from '../speech/sound.ts';
import { serve } from '../support/product.ts';
import { startRoom } from '../voice/room.ts';
import { clipsIn, readRecording } from './recordings.ts';

const sentences = clipsIn(process.argv[2]).filter(({ kind }) => kind === 'sentence');

preparePages();
const [{ url, ready, setup }] = casesOf('open');
const room = await startRoom();
const page = await room.product.openBrowser({ headless: false });
await page.goto((await serve(ROOT)).origin + url);
await page.waitForFunction(ready);
await page.evaluate(setup);
const control = await room.api.do({ text: 'click Projects', dryRun: true, at: Date.now() });
if (control.status !== 'answered') throw new Error(`The page is not in front: ${control.message}`);

await room.api.voice({ order: 'listen' });
for (const { file } of sentences) await room.play(join([readRecording(file), silence(700)]));
await sleep(2000);

const tasks = JSON.parse((await room.product.run('journal', 'list', '--json')).stdout);
const journaled = tasks.filter(({ task }) => task !== control.task);
const { results } = await room.state();
console.log(
  `${sentences.length} sentences, heard as ${results} utterances: ${journaled.length} reached the journal,`,
  `and the page is ${(await page.evaluate('P.only({})')) ? 'unchanged' : 'CHANGED'}.`,
);
for (const task of journaled) console.log(' ', JSON.stringify(task));
await room.close();
