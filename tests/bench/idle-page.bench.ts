// The processor time that the extension's scripts use on an open page while nobody speaks.
import { setTimeout as sleep } from 'node:timers/promises';
import { startRig } from '../browser/rig.ts';
import { serveChangingPages } from './changing-page.ts';

const WATCH_MS = 8000;
const SAMPLE_US = 250;

const origin = await serveChangingPages();
const { page, surface, close } = await startRig();
const rows = [];
for (const [kind, query] of [
  ['still', '?still'],
  ['changing', ''],
]) {
  await page.goto(`${origin}/20000${query}`);
  // After a look, the index is built and the debugger attached.
  await surface.observe({ reach: 'named', words: ['order'], include: [] });
  await sleep(1000);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Profiler.enable');
  await devtools.send('Profiler.setSamplingInterval', { interval: SAMPLE_US });
  await devtools.send('Profiler.start');
  await sleep(WATCH_MS);
  const { profile } = await devtools.send('Profiler.stop');

  const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
  const ours = (id: number, inside: boolean): number => {
    const { callFrame, hitCount = 0, children = [] } = nodes.get(id)!;
    const counts = inside || callFrame.url.startsWith('chrome-extension:');
    return children.reduce((sum, child) => sum + ours(child, counts), counts ? hitCount : 0);
  };
  const share = ours(profile.nodes[0].id, false) / profile.samples!.length;
  rows.push({ page: `20,000 elements, ${kind}`, '% of a core': Number((share * 100).toFixed(3)) });
}
console.table(rows);
await close();
