// The desktop Surface, in its real child process, on a private desktop.
import pino from 'pino';
import { vi } from 'vitest';
import { wordsOf } from '#contract';
import type { Action, Observation, Reach } from '#vocabulary';
import { createHealth } from '../../runtime/health.ts';
import { startDesktopSurface } from '../../runtime/surfaces/desktop.ts';
import { startDesktop } from '../support/desktop.ts';
import { until } from '../support/until.ts';
import { startGtkApp } from './gtk-app.ts';

export type Rig = Awaited<ReturnType<typeof startRig>>;

export async function startRig(env = {}) {
  const desktop = await startDesktop();
  for (const [name, value] of Object.entries({
    WAYLAND_DISPLAY: undefined,
    ...desktop.env,
    ...env,
  })) {
    vi.stubEnv(name, value);
  }
  const surface = startDesktopSurface({ health: createHealth(), log: pino({ enabled: false }) });
  const app = startGtkApp(desktop);
  let seen: Observation;

  const look = async (words = '', reach: Reach = 'named', include: string[] = []) =>
    (seen = await surface.observe({ reach, words: wordsOf(words), include }));
  const control = (name: string) =>
    seen.controls.find(
      (each) => each.name === name && !/^(text|group|page|row|menu)$/.test(each.role),
    )!;
  const target = (name: string) => ({ id: control(name).id, role: control(name).role, name });
  const act = (action: Action, stop = new AbortController().signal) =>
    surface.act({ surface: 'desktop', document: seen.document, action }, stop);

  /** Waits for a window of this title, other than the one last seen, to be in front and laid out. */
  const comesUp = (title: string, before = seen?.document) =>
    until(title, 30, async () => {
      await look();
      return seen.title === title && seen.document !== before && seen.controls.length > 2 && seen;
    });

  return {
    desktop,
    surface,
    app,
    look,
    control,
    target,
    act,
    comesUp,
    click: (name: string) => act({ kind: 'click', target: target(name), gesture: 'single' }),
    async open(name: 'Form' | 'Library', of = app) {
      const { document } = await look();
      await of.ask('open', name.toLowerCase());
      return comesUp(name, document);
    },
    async close() {
      await surface.close();
      await desktop.close();
      vi.unstubAllEnvs();
    },
  };
}
