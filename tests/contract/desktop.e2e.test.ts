import { afterAll, beforeAll } from 'vitest';
import { type Rig, startRig } from '../desktop/rig.ts';
import { surfaceContract } from './surface-contract.ts';

let rig: Rig;
beforeAll(async () => void (rig = await startRig()));
afterAll(() => rig.close());

surfaceContract(() => ({
  surface: rig.surface,
  open: async () => void (await rig.open('Form')),
  state: () => rig.app.ask('state'),
  change: (what) => rig.app.ask(what),
}));
