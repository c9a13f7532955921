// Each kind of command through each interface, on a booking form by itself and above a long table.
// The time runs from the command to its effect, as the page notes it.
// Arguments: patterns for the interfaces and for the commands, and the number of rounds.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connectMcp } from '../learning/mcp-client.ts';
import { speaker } from '../speech/sound.ts';
import { openInterface } from '../support/interface.ts';
import { percentile } from '../support/percentile.ts';
import { SAYSO, serve, startProduct, until } from '../support/product.ts';
import { now } from './measure.ts';
import { recordingOf, speakTo } from './speaking.ts';

const [interfaces = '', commands = '', rounds = '3'] = process.argv.slice(2);
const TABLE_ROWS = [4, 2000];
/** Each with the name under which the page notes its effect. */
const COMMANDS = {
  'click print the ticket': 'print',
  'put window seat in the notes': 'notes',
  'turn on travel insurance': 'insurance',
  'set the cabin to business': 'cabin',
  'set the number of bags to three': 'bags',
  'click change in the London row': 'London',
  'click the second radio button': 'fish',
  'log me out': 'out',
  'scroll down': 'scroll',
  'press escape': 'Escape',
};

const { origin } = await serve(path.join(import.meta.dirname, 'pages'));
const product = await startProduct({ settings: { review: 'never' } });
const page = await product.openBrowser();
const mcp = await connectMcp([SAYSO, 'mcp'], product.environment);
const ui = await openInterface(product);
const speak = speaker('ljspeech');

/** Each gives the time at which the user had finished giving the command. */
const INTERFACES: Record<string, (text: string) => Promise<number>> = {
  'command line': (text) => startOf(() => product.say(text)),
  MCP: (command) => startOf(() => mcp.client.callTool({ name: 'do', arguments: { command } })),
  async palette(text) {
    await ui.page.keyboard.press('Control+k');
    await ui.page.getByText('Acts on').waitFor();
    await ui.page.keyboard.insertText(text);
    await sleep(200);
    return startOf(() => ui.page.keyboard.press('Enter'));
  },
  voice: async (text) => (await speakTo(product, recordingOf(await speak(text), 150))).released,
};

async function startOf(work: () => Promise<unknown>): Promise<number> {
  const start = now();
  await work();
  return start;
}

async function time(give: (text: string) => Promise<number>, text: string): Promise<number> {
  await page.evaluate('reset()');
  await sleep(100);
  const start = await give(text);
  const landed = until('its effect', 3, () => page.evaluate(`noted.${COMMANDS[text]}`));
  const ms = (await landed.catch(() => NaN)) - start;
  await until('the task to end', 30, async () => (await product.status()).state !== 'working');
  return ms;
}

const only = (pattern: string, names: object) =>
  Object.keys(names).filter((name) => new RegExp(pattern).test(name));

for (const rows of TABLE_ROWS) {
  await page.goto(`${origin}/booking.html?${rows}`);
  const table = {};
  for (const text of only(commands, COMMANDS)) {
    table[text] = {};
    for (const name of only(interfaces, INTERFACES)) {
      const times = [];
      while (times.length < Number(rounds)) times.push(await time(INTERFACES[name], text));
      const landed = times.filter((ms) => !Number.isNaN(ms));
      const misses =
        landed.length < times.length ? ` (${times.length - landed.length} missed)` : '';
      table[text][name] =
        `${landed.length > 0 ? Math.round(percentile(landed, 50)) : '-'}${misses}`;
    }
  }
  console.log(`${await page.locator('*').count()} elements, median ms`);
  console.table(table);
}
await Promise.all([mcp.client.close(), ui.close()]);
await product.close();
