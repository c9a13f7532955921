// Observe, then click, as an agent does it: through Sayso's MCP server, Playwright's with every
// setting for speed, and agent-browser's native program. All three take turns on one page.
// The peers are installed beside the models. Arguments: the sizes of page, in elements.
import { execFile, execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { findHome } from '../../runtime/home.ts';
import { connectMcp } from '../learning/mcp-client.ts';
import { percentile } from '../support/percentile.ts';
import { freePort, SAYSO, startProduct } from '../support/product.ts';
import { buttonName, recordsIn, serveChangingPages } from './changing-page.ts';

const PEERS = ['@playwright/mcp@0.0.88', 'agent-browser@0.41.2'];
const folder = path.join(findHome().models, '../peers');
execFileSync('npm', ['install', '--silent', '--ignore-scripts', '--prefix', folder, ...PEERS]);

const given = process.argv.slice(2);
const SIZES = given.length > 0 ? given.map(Number) : [20, 2000, 20_000];
const RECORDS_IN_VIEW = 20;
const roundsFor = (size: number) => (size > 5000 ? 5 : 21);

const origin = await serveChangingPages();
const product = await startProduct();
const port = await freePort();
const page = await product.openBrowser({ port });
await page.goto(`${origin}/20`);

const env = { ...product.environment, HOME: product.home, AGENT_BROWSER_SOCKET_DIR: product.home };
const installed = (file: string) => path.resolve(folder, 'node_modules', file);
const tuning = '--snapshot-mode none --timeout-settle 0 --codegen none --image-responses omit';
const sayso = await connectMcp([SAYSO, 'mcp'], product.environment);
const playwright = await connectMcp(
  [
    installed('@playwright/mcp/cli.js'),
    '--cdp-endpoint',
    `http://127.0.0.1:${port}`,
    ...tuning.split(' '),
  ],
  env,
  product.home,
);
const program = installed(`agent-browser/bin/agent-browser-${process.platform}-${process.arch}`);
// Its install script, which is not run, would do this.
chmodSync(program, 0o755);
const agentBrowser = async (...args: string[]) =>
  (await promisify(execFile)(program, args, { env, maxBuffer: 2 ** 26 })).stdout;
await agentBrowser('connect', String(port));

/** The line of an observation that has the button. Each contender must really have seen it. */
function lineOf(observation: string, name: string): string {
  const line = observation.split('\n').find((each) => each.includes(`button "${name}"`));
  if (!line) throw new Error(`“${name}” was not observed.`);
  return line;
}
const refOf = (observation: string, name: string) =>
  /ref=(\w+)/.exec(lineOf(observation, name))![1];

const withSayso = (check: boolean) => async (name: string) => {
  lineOf(await sayso.call('observe'), name);
  await sayso.call('do', { command: `click ${name}`, check });
};
const contenders = {
  'Sayso, check: false': withSayso(false),
  'Sayso, checked': withSayso(true),
  async 'Playwright MCP'(name: string) {
    await playwright.call('browser_click', {
      target: refOf(await playwright.call('browser_snapshot'), name),
    });
  },
  async 'agent-browser'(name: string) {
    await agentBrowser('click', `@${refOf(await agentBrowser('snapshot', '-i'), name)}`);
  },
};

async function time(contender: (name: string) => Promise<void>, name: string) {
  await page.evaluate('window.landed = undefined; scrollTo(0, 0)');
  await sleep(50);
  await page.evaluate(
    'addEventListener("click", () => (window.clickedAt = Date.now()), { once: true })',
  );
  const start = Date.now();
  await contender(name);
  const answered = Date.now() - start;
  const [landed, at] = await page.evaluate<[{ name: string }, number]>('[landed, clickedAt]');
  if (landed.name !== name) throw new Error(`“${landed.name}” was clicked for “${name}”.`);
  return { clicked: at - start, answered };
}

try {
  for (let round = 0; round < 5; round++) {
    for (const contender of Object.values(contenders)) await time(contender, buttonName(round % 3));
  }
  for (const size of SIZES) {
    await page.goto(`${origin}/${size}`);
    await sleep(500);
    const times = [];
    for (let round = 0; round < roundsFor(size); round++) {
      const name = buttonName((round * 7) % Math.min(recordsIn(size) - 1, RECORDS_IN_VIEW));
      for (const [who, contender] of Object.entries(contenders))
        times.push({ who, ...(await time(contender, name)) });
    }
    for (const [who, own] of Map.groupBy(times, (each) => each.who)) {
      const [clicked, answered] = ['clicked', 'answered'].map((key) =>
        percentile(
          own.map((each) => each[key]),
          50,
        ),
      );
      console.log(
        `${size} elements, ${who}: click after ${clicked} ms, answer after ${answered} ms`,
      );
    }
  }
} finally {
  await Promise.allSettled([
    sayso.client.close(),
    playwright.client.close(),
    agentBrowser('close'),
  ]);
  await product.close();
}
