// A typed command against a plain xa11y locator, and the time to read real windows.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawnSync } from 'node:child_process';
import pino from 'pino';
import { createHealth } from '../../runtime/health.ts';
import { startDesktopSurface } from '../../runtime/surfaces/desktop.ts';
import * as programs from '../desktop/apps/programs.ts';
import { startGtkApp } from '../desktop/gtk-app.ts';
import { startDesktop } from '../support/desktop.ts';
import { percentile } from '../support/percentile.ts';
import { startProduct, until } from '../support/product.ts';
import { timed } from './measure.ts';

const ROUNDS = 20;
/** A reading of the window serves for two seconds. After a longer pause, it is read again. */
const PACES = { 'in a run': [ROUNDS, 100], 'after a pause': [5, 2100] };
const [part = 'click|look'] = process.argv.slice(2);
const desktop = await startDesktop();
// The home stays, for the models that are cached in it.
const { HOME: _home, XDG_CACHE_HOME: _cache, ...session } = desktop.env;
Object.assign(process.env, session);
delete process.env.WAYLAND_DISPLAY;

const spread = (times: number[]) => [50, 95].map((rank) => +percentile(times, rank).toFixed(1));
const title = (): string => desktop.run('xdotool', 'getactivewindow', 'getwindowname');

/** From the call until the app's own handler runs, by the app's clock. The two take turns. */
async function clicks(): Promise<void> {
  const product = await startProduct({ env: desktop.env });
  const { App } = await import('@crowecawcaw/xa11y');
  const app = startGtkApp(desktop);
  const rows = [];
  for (const window of ['Form', 'Editor']) {
    await app.ask('open', window.toLowerCase());
    await until(window, 30, () => title() === window);
    const save = (await App.byPid(app.child.pid)).locator("button[name='Save']");
    const ways = { sayso: () => product.say('click save'), xa11y: () => save.press() };
    for (let round = 0; round < 3; round++) for (const press of Object.values(ways)) await press();
    for (const [pace, [rounds, pauseMs]] of Object.entries(PACES)) {
      const times = { sayso: [], xa11y: [] };
      for (let round = 0; round < rounds; round++) {
        for (const [name, press] of Object.entries(ways)) {
          await sleep(pauseMs);
          const start = process.hrtime.bigint();
          const [landed] = await Promise.all([app.saved(), press()]);
          times[name].push(Number(landed - start) / 1e6);
        }
      }
      const [sayso, xa11y] = [spread(times.sayso), spread(times.xa11y)];
      rows.push({
        window,
        pace,
        'Sayso p50, p95': sayso,
        'xa11y p50, p95': xa11y,
        ratio: +(sayso[0] / xa11y[0]).toFixed(2),
      });
    }
  }
  console.table(rows);
  await desktop.endApps();
  await product.close();
}

/** Through the Surface and its child process. The first look at each window is counted. */
async function looks(): Promise<void> {
  const rows = [...Array(2000).keys()].map(
    (row) => `<tr><td>Order ${row}<td><button>Edit</button>`,
  );
  const files = {
    ...programs.SETTINGS,
    'a.fodt': programs.fodt(...Array(300).fill('A line of text. '.repeat(12))),
    'a.fods': programs.fods(),
    'a.html': programs.page(`<table>${rows.join('')}</table>`),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(desktop.home, name)), { recursive: true });
    writeFileSync(path.join(desktop.home, name), text);
  }
  const surface = startDesktopSurface({ health: createHealth(), log: pino({ enabled: false }) });
  await surface.ready();
  const results = [];
  async function measure(window: string, titled: RegExp): Promise<void> {
    await until(window, 90, () => titled.test(title()));
    await sleep(3000);
    const row = { window };
    for (const reach of ['named', 'everything'] as const) {
      const times = [];
      for (let round = 0; round < ROUNDS; round++) {
        times.push(
          await timed(async () => {
            const seen = await surface.observe({ reach, words: ['click', 'save'], include: [] });
            if (seen.unreadable) throw new Error(seen.unreadable);
            row[`${reach} controls`] = seen.controls.length;
          }),
        );
      }
      row[`${reach} p50, p95, max`] = [...spread(times), Math.round(Math.max(...times))];
    }
    results.push(row);
    await desktop.endApps();
  }

  await startGtkApp(desktop).ask('open', 'library');
  await measure('5,000-row table', /Library/);
  for (const [window, command, titled] of [
    ['Mousepad', programs.mousepad(), /Mousepad/],
    ['FeatherPad', programs.featherpad(), /Untitled/],
    ['Calculator', programs.calculator, /Calculator/],
    ['Writer', programs.writer('a.fodt'), /Writer/],
    ['Calc', programs.calc('a.fods'), /Calc$/],
    ['Firefox, 2,000 rows', programs.firefox('a.html'), /Page/],
  ]) {
    if (spawnSync('which', [command[0]]).status !== 0) {
      console.log(`${window} is not installed, and is left out: see docs/desktop.md.`);
      continue;
    }
    desktop.launch(command);
    await measure(window, titled);
  }
  console.table(results);
  await surface.close();
}

try {
  if (part.includes('click')) await clicks();
  if (part.includes('look')) await looks();
} finally {
  await desktop.close();
}
