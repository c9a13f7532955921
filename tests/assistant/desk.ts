// The real kernel, journal, planner, grounding, verifier and assistant, on a screen that is a function.
import pino from 'pino';
import { onTestFinished } from 'vitest';
import { createGate } from '../../actors/executor/index.ts';
import { serveActors } from '../../runtime/actors.ts';
import { startAssistant } from '../../runtime/assistant/start-assistant.ts';
import { busOver } from '../../runtime/bus/bus-over.ts';
import { inProcessTransport } from '../../runtime/bus/in-process.ts';
import { serveConsultants } from '../../runtime/consultants.ts';
import { createHealth } from '../../runtime/health.ts';
import { createKernel } from '../../runtime/kernel/kernel.ts';
import { startLanguage } from '../../runtime/language/start-language.ts';
import { Settings } from '../../runtime/settings.ts';
import { scratchHome, scratchStore } from '../support/scratch.ts';
import { screen } from '../support/screen.ts';
import { modelServer } from './model-server.ts';

/** `draw` is given the actions so far. Without a `script` there is no language model. */
export async function desk({ draw = () => screen('button Save'), script, settings: more } = {}) {
  const server = await modelServer(script ?? {});
  const settings = Settings.parse({ keyPlace: 'file', ...(script && server.settings), ...more });
  const [home, log, bus] = [scratchHome(), pino({ enabled: false }), busOver(inProcessTransport())];
  const context = { home, log, bus, settings, health: createHealth() };
  const journal = await scratchStore(home);
  const sent = [];
  const surface = {
    observe: async () => draw(sent),
    act: async ({ action }) => (sent.push(action), { status: 'delivered' }),
    mark: async () => {},
  };
  const meaning = { compare: async (_, phrases) => phrases.map(() => 0) };
  const gate = createGate();
  await serveActors({ bus, surface, meaning, gate });
  const consultants = await serveConsultants(bus);
  const language = startLanguage(context);
  const transcript = await startAssistant(context, { journal, consultants, language, meaning });
  const kernel = createKernel({ journal, bus, gate, surface, log, review: () => settings.review });
  onTestFinished(() => kernel.close().finally(server.close));
  const say = (text, manner) =>
    kernel.submit({ text, spoken: false, handsFree: false, dryRun: false, ...manner });
  return { say, sent, kernel, journal, server, transcript, consultants };
}
