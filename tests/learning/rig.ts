// The real kernel, actors, journal and learner, in this process, before a page that is only data.
import { writeFileSync } from 'node:fs';
import pino from 'pino';
import { onTestFinished } from 'vitest';
import { type Meaning, services } from '#contract';
import type { Action, Observation } from '#vocabulary';
import { createGate } from '../../actors/executor/index.ts';
import { judge } from '../../actors/verifier/index.ts';
import { openServices } from '../../native/services/open-services.ts';
import { serveActors } from '../../runtime/actors.ts';
import { busOver } from '../../runtime/bus/bus-over.ts';
import { inProcessTransport } from '../../runtime/bus/in-process.ts';
import { serveConsultants } from '../../runtime/consultants.ts';
import { createHealth } from '../../runtime/health.ts';
import { createKernel } from '../../runtime/kernel/kernel.ts';
import { startLearning } from '../../runtime/learning/start-learning.ts';
import { recordingOf } from '../../runtime/replay/recording.ts';
import { firstDivergence } from '../../runtime/replay/replay.ts';
import { createUnderstudy } from '../../runtime/replay/understudy.ts';
import { scratchHome, scratchStore } from '../support/scratch.ts';
import { screen, type Sketch } from '../support/screen.ts';

export const PAGE: Sketch[] = [
  'checkbox Dark theme',
  'checkbox Product news',
  'checkbox Company news',
  'textbox Subject',
  { is: 'textbox Password', secure: true, value: undefined },
  { is: 'group Billing', has: ['textbox City', 'button Save'] },
  { is: 'group Shipping', has: ['textbox City', 'button Save'] },
  'button Archive',
  'button Delete',
  'button Ping',
];

export const UNRELATED: Meaning = { compare: async (_, phrases) => phrases.map(() => 0) };
const NO_MODEL = { missing: () => 'No model is set up.' };

export async function given({
  meaning = UNRELATED,
  language = NO_MODEL,
  review = 'risky',
  survey = {},
  obs = undefined,
  platform = 'linux',
} = {}) {
  const home = scratchHome();
  const store = await scratchStore(home);
  const bus = busOver(inProcessTransport());
  const [gate, health, log] = [createGate(), createHealth(), pino({ enabled: false })];
  const sent: Action[] = [];
  let loads = 0;
  let page: Observation;

  function load(sketches = PAGE, more = {}): void {
    page = {
      ...screen(...sketches),
      url: 'https://mail.test/',
      document: `load ${++loads}`,
      ...more,
    };
    sent.length = 0;
  }
  load();

  /** A button shows that it was pressed, unless it is Ping. */
  function obey(action: Action): void {
    const control = page.controls.find(({ id }) => id === action.target?.id);
    if (!control || control.name === 'Ping') return;
    if (action.kind === 'click' && control.role === 'checkbox') control.checked = !control.checked;
    else if (action.kind === 'click') control.selected = !control.selected;
    else if (control.secure) return;
    else if (action.kind === 'fill') control.value = action.text;
    else if (action.kind === 'edit') {
      const [from, to] = action.range ?? control.selection ?? [0, 0];
      control.value = control.value.slice(0, from) + action.text + control.value.slice(to);
      control.selection = [from + action.text.length, from + action.text.length];
    }
  }

  const notesFile = () => `${home.root}/notes.md`;
  const outside = openServices({
    platform,
    session: false,
    notesFile,
    obsAddress: async () => obs,
  });
  const surface = {
    observe: async (look) => (look.service ? outside.observe(look) : structuredClone(page)),
    async act(order, stop) {
      sent.push(order.action);
      if (order.surface === 'service') return outside.act(order, stop);
      obey(order.action);
      return { status: 'delivered' };
    },
    mark: async () => {},
    survey: async () => survey,
  };
  /** The verifier's judgement, without its patience. */
  async function verify({ expect, before, look }) {
    const observation = await surface.observe(look);
    return [{ type: 'surface.observed', observation }, judge(expect, before, observation)];
  }
  const serve = (service, handler) =>
    bus.serve(service, service === services.verify ? verify : handler);

  const learning = await startLearning(
    { home, bus, health, log },
    { store: store.lessons, meaning, language, surface },
  );
  await serveActors({
    bus: { ...bus, serve },
    surface,
    meaning: UNRELATED,
    gate,
    phrasebook: learning,
  });
  const withhold = async () => [{ type: 'answer.withheld', reason: 'No model is set up.' }];
  (await serveConsultants(bus)).add('conversation', withhold);
  const kernel = createKernel({
    journal: store,
    bus,
    gate,
    surface,
    log,
    review: () => review,
    phrasebook: true,
  });
  learning.follow(kernel.entries$);
  onTestFinished(async () => (learning.close(), outside.close()));

  async function say(text: string, more = {}) {
    const result = await kernel.submit({
      text,
      spoken: false,
      handsFree: false,
      dryRun: false,
      ...more,
    });
    // The phrasebook answers only once the task has been learned from.
    await learning.lookUp([], undefined);
    return result;
  }

  /** What was sent since the page was loaded, in a few words each. */
  const deeds = () =>
    sent.map((action) =>
      [action.kind, action.target?.id, action.text ?? action.url].filter(Boolean).join(' '),
    );

  return {
    home,
    store,
    health,
    kernel,
    learning,
    sent,
    load,
    say,
    deeds,
    agent: (text: string, more = {}) => say(text, { agent: true, ...more }),
    lessons: () => learning.curator.list(),
    save: (yaml: string) => writeFileSync(home.capabilities, yaml),
    /** Says each in turn on a fresh page, and gives the last status and all that was sent. */
    async afresh(...texts: string[]) {
      load();
      let result;
      for (const text of texts) result = await say(text);
      return [result.status, ...deeds()];
    },
    /** The tasks that do not replay, with no phrasebook and no screen. */
    async diverging() {
      const understudy = await createUnderstudy(UNRELATED);
      const found = [];
      for (const { task, heard } of store.list()) {
        if (await firstDivergence(recordingOf(store.read(task)), [understudy])) found.push(heard);
      }
      return found;
    },
  };
}
