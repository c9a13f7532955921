// npm run recorded:record [browser|desktop]: records tests/recorded again from real runs.
// It keeps the cases that the page or app judged right, and the tours' tasks that ended as meant.
import { globSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Result } from '#vocabulary';
import { openReader } from '../../journal/reader.ts';
import { findHome } from '../../runtime/home.ts';
import { writeFixture } from '../../runtime/replay/fixture.ts';
import { recordingOf } from '../../runtime/replay/recording.ts';
import { casesOf, preparePages } from '../acceptance/cases.ts';
import { startExaminer as startBrowser } from '../acceptance/examiner.ts';
import { startExaminer as startDesktop } from '../desktop/apps/examiner.ts';
import { FIRST_SET } from '../desktop/apps/first-set.ts';
import { startGtkApp } from '../desktop/gtk-app.ts';
import { type Product, until } from '../support/product.ts';
import { PAGE_TOURS, type Tour, WINDOW_TOURS } from './tours.ts';

const FOLDER = path.join(import.meta.dirname, '../recorded');

/** Apps whose screens are small, and say nothing about the machine that they run on. */
const PLAIN_APPS = /^(mousepad|zenity|galculator|gnome-calculator|gnome-text-editor|featherpad)$/;
const LARGEST_TASK = 60_000;

type Run = { group: string; results: Result[] };

async function save(surface: string, product: Product, runs: Run[]): Promise<void> {
  const journal = (await openReader(findHome(product.home)))!;
  mkdirSync(FOLDER, { recursive: true });
  for (const old of globSync(path.join(FOLDER, `${surface}-*.json`))) rmSync(old);
  for (const [group, members] of Map.groupBy(runs, (run) => run.group)) {
    const recordings = members
      .flatMap(({ results }) => results.map(({ task }) => recordingOf(journal.read(task))))
      .filter((recording) => writeFixture([recording]).length < LARGEST_TASK)
      .filter((recording) => !JSON.stringify(recording).includes('"apps":['));
    if (recordings.length === 0) continue;
    writeFileSync(path.join(FOLDER, `${surface}-${group}.json`), writeFixture(recordings));
    console.log(`${surface}-${group}.json: ${recordings.length} tasks`);
  }
  journal.close();
}

async function take(tour: Tour, product: Product): Promise<Result[]> {
  const results = [];
  for (const [said, ends = 'verified'] of tour) {
    const result = await product.say(said);
    if (result.status === ends) results.push(result);
    else console.log(`Left out: “${said}” was ${result.status}. ${result.message}`);
  }
  return results;
}

async function recordBrowser(): Promise<void> {
  preparePages();
  const examiner = await startBrowser();
  const runs: Run[] = [];
  for (const each of casesOf('open')) {
    const { verdict, results } = await examiner.examine(each);
    const group = /todomvc|\w+(?=\.html)/.exec(each.url)![0];
    if (verdict === 'right') runs.push({ group, results });
  }
  for (const [group, tour] of Object.entries(PAGE_TOURS)) {
    const opening = casesOf('open').find(({ url }) => url.endsWith(`/${group}.html`))!;
    await examiner.examine({ ...opening, say: ['stop'] });
    runs.push({ group, results: await take(tour, examiner.product) });
  }
  await save('browser', examiner.product, runs);
  await examiner.close();
}

async function recordDesktop(): Promise<void> {
  const examiner = await startDesktop();
  const runs: Run[] = [];
  for (const each of Object.values(FIRST_SET)) {
    const group = each.apps.at(-1)?.[0] ?? '';
    if (!PLAIN_APPS.test(group)) continue;
    const { grade, results } = await examiner.examine(each);
    if (grade === 'right') runs.push({ group, results });
  }
  await examiner.desktop.endApps();
  const app = startGtkApp(examiner.desktop);
  for (const [title, tour] of Object.entries(WINDOW_TOURS)) {
    await app.ask('open', title.toLowerCase());
    await until(title, 30, async () =>
      (await examiner.product.say('what is on my screen')).message.includes(title),
    );
    runs.push({ group: 'gtk', results: await take(tour, examiner.product) });
  }
  await save('desktop', examiner.product, runs);
  await examiner.close();
}

const [only] = process.argv.slice(2);
if (only !== 'desktop') await recordBrowser();
if (only !== 'browser') await recordDesktop();
