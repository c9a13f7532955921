import path from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { type Rig, startRig } from '../browser/rig.ts';
import { serve } from '../support/serve.ts';
import { surfaceContract } from './surface-contract.ts';

const CHANGES = {
  rename: 'save.textContent = "Discard"',
  remove: 'save.remove()',
  disable: 'save.disabled = true',
};

const { origin } = await serve(path.join(import.meta.dirname, '../browser/pages'));
let rig: Rig;
beforeAll(async () => void (rig = await startRig()));
afterAll(() => rig.close());

surfaceContract(() => ({
  surface: rig.surface,
  open: async () => void (await rig.page.goto(`${origin}/contract.html`)),
  state: () => rig.page.evaluate('state()'),
  change: (what) => rig.page.evaluate(CHANGES[what]),
}));
