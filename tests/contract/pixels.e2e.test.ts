// The GTK form with accessibility off, so that all that is known of it comes from its pixels.
import { mkdirSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import pino from 'pino';
import { afterAll, beforeAll } from 'vitest';
import { Settings } from '../../runtime/settings.ts';
import { ensureModels } from '../../runtime/models/ensure-models.ts';
import { findHome } from '../../runtime/home.ts';
import { SCREEN_MODELS } from '../../runtime/models/catalogue.ts';
import { withPixels } from '../../runtime/surfaces/pixels.ts';
import { startEyesight } from '../../runtime/surfaces/start-eyesight.ts';
import { type GtkApp, startGtkApp } from '../desktop/gtk-app.ts';
import { type Rig, startRig } from '../desktop/rig.ts';
import { until } from '../support/until.ts';
import { surfaceContract } from './surface-contract.ts';

const settings = Settings.parse({ screenAccess: 'text' });
const eyesight = startEyesight({ log: pino({ enabled: false }), settings });
/** The form is drawn at once, and then stands still. */
const STILL = '[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\n';
/** It looks the same with the focus as without, which arrives a moment after the window does. */
const PLAIN = `
  * { color: #000; background: #fff; border-color: #888; box-shadow: none; text-shadow: none; outline: none; }
  *:disabled { color: #bbb; }`;
let [rig, app, surface]: [Rig?, GtkApp?, ReturnType<typeof withPixels>?] = [];

beforeAll(async () => {
  await ensureModels([SCREEN_MODELS.text]);
  rig = await startRig({ SAYSO_MODELS: findHome().models });
  mkdirSync(`${rig.desktop.home}/.config/gtk-3.0`, { recursive: true });
  writeFileSync(`${rig.desktop.home}/.config/gtk-3.0/settings.ini`, STILL);
  writeFileSync(`${rig.desktop.home}/.config/gtk-3.0/gtk.css`, PLAIN);
  app = startGtkApp(rig.desktop, { NO_AT_BRIDGE: '1', GTK_MODULES: '' });
  surface = withPixels(rig.surface, eyesight, () => true);
});
afterAll(() => Promise.all([eyesight.close(), rig.close()]));

async function open(): Promise<void> {
  const { document: before } = await rig.look();
  rig.desktop.run('xdotool', 'mousemove', '0', '0');
  await app.ask('open', 'form');
  await until('the form to be drawn', 30, async () => {
    const { document, controls } = await surface.observe({
      reach: 'pixels',
      words: [],
      include: [],
    });
    return document !== before && controls.some(({ name }) => name === 'Save');
  });
}

async function change(what: string): Promise<void> {
  const before = await rig.surface.photograph();
  await app.ask(what);
  await until(
    'the form to be redrawn',
    30,
    async () => !isDeepStrictEqual(await rig.surface.photograph(), before),
  );
}

surfaceContract(() => ({ surface, open, change, state: () => app.ask('state') }), 'pixels');
