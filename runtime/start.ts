import { mkdirSync } from 'node:fs';
import { createGate } from '../actors/executor/index.ts';
import { libraryConsultant } from '../actors/library/consultant.ts';
import { openStore, type Store } from '../journal/store.ts';
import { serveActors } from './actors.ts';
import type { Api } from './api/api.ts';
import { serveApi } from './api/server.ts';
import { webOnDemand } from './api/web/on-demand.ts';
import { startAssistant } from './assistant/start-assistant.ts';
import { openBus } from './bus/open-bus.ts';
import { serveConsultants } from './consultants.ts';
import type { Context } from './context.ts';
import { type Condition, createHealth } from './health.ts';
import type { Home } from './home.ts';
import { reportInterruptions } from './interruptions.ts';
import { createKernel } from './kernel/kernel.ts';
import { recover } from './kernel/recover.ts';
import { reportingFaults } from './kernel/reporting-faults.ts';
import { startLanguage } from './language/start-language.ts';
import { startLibrary } from './library/start-library.ts';
import { startLearning } from './learning/start-learning.ts';
import { watchUndoable } from './kernel/undoable.ts';
import { openLog } from './log.ts';
import { ensureModels } from './models/ensure-models.ts';
import { startMeaning } from './models/start-meaning.ts';
import { startSpeech } from './models/start-speech.ts';
import { preferMeaningWorker, preferSpeechWorker } from './remote/prefer-workers.ts';
import { startResearch } from './research/start-research.ts';
import { startRetention } from './retention.ts';
import { createRuntimeApi, type Running } from './runtime-api.ts';
import { readSettings } from './settings.ts';
import { withHeadStart } from './surfaces/head-start.ts';
import { startSurfaces } from './surfaces/index.ts';
import { whileAllowed } from './surfaces/while-allowed.ts';
import { withServices } from './surfaces/services.ts';
import { startVoice } from './voice/start-voice.ts';
import { warmUp } from './warm-up.ts';

export interface Runtime extends Pick<Api, 'address' | 'quit'> {
  /** Rejects, with a sentence for the user, if a part cannot start. */
  ready: Promise<unknown>;
  closed: Promise<void>;
}

/** Takes a part into the runtime's keeping. Parts are closed in the reverse order. */
type Own = <Part extends { close(): Promise<void> | void }>(part: Part) => Part;

/** The composition root. It resolves as soon as `sayso status` can answer. */
export async function startRuntime(
  home: Home,
  onCondition: (part: string, condition: Condition) => void,
): Promise<Runtime> {
  mkdirSync(home.root, { recursive: true, mode: 0o700 });
  const parts = new AsyncDisposableStack();
  const own: Own = (part) => parts.adopt(part, () => part.close());
  const closed = Promise.withResolvers<void>();

  const settings = readSettings(home);
  const store = own(await openStore(home, settings.keyPlace));
  const log = openLog(home);
  process.on('uncaughtExceptionMonitor', (err) => log.fatal({ err }, 'the runtime crashed'));
  const health = createHealth((part, condition) => {
    log.info({ part, state: condition.state }, 'condition changed');
    onCondition(part, condition);
  });

  const journal = reportingFaults(store, health);

  function quit(): Promise<void> {
    if (!parts.disposed) closed.resolve(parts.disposeAsync());
    return closed.promise;
  }

  const ready = Promise.withResolvers<Running>();
  const basics = { home, settings, log, health };
  const { address } = own(webOnDemand(() => ({ ...basics, api, journal, ready: ready.promise })));
  const api: Api = createRuntimeApi({ journal, health, ready: ready.promise, address, quit });
  own(await serveApi(home.socket('api'), api));
  ready.resolve(startParts(basics, journal, own));
  return { ready: ready.promise, closed: closed.promise, address, quit };
}

async function startParts(
  basics: Omit<Context, 'bus'>,
  journal: Store,
  own: Own,
): Promise<Running> {
  const { settings, log, health } = basics;
  const [bus] = await Promise.all([openBus(basics).then(own), ensureModels()]);
  const context = { ...basics, bus };
  const meaning = own(startMeaning(context));
  const speech = own(startSpeech(context));
  const surface = own(withServices(await startSurfaces(context), context));
  const language = own(startLanguage(context));
  const learning = own(
    await startLearning(context, { store: journal.lessons, meaning, language, surface }),
  );
  const gate = createGate();
  const eyes = withHeadStart(surface);
  await serveActors({
    bus,
    surface: { ...whileAllowed(surface, settings), observe: eyes.observe },
    meaning: preferMeaningWorker(context, meaning),
    gate,
    phrasebook: learning,
  });
  const consultants = await serveConsultants(bus);
  const library = own(startLibrary(context));
  consultants.add('library', libraryConsultant(library));
  const transcript = await startAssistant(context, { journal, consultants, language, meaning });
  const interruptions = recover(journal, (err) => log.warn({ err }, 'an open task is damaged'));
  const kernel = own(
    createKernel({
      journal,
      bus,
      gate,
      surface,
      headStart: eyes.begin,
      log,
      review: () => settings.review,
      phrasebook: true,
    }),
  );
  const research = own(startResearch(context, { journal, kernel, library, language }));
  consultants.add('research', research.consultant);
  learning.follow(kernel.entries$);
  const ears = preferSpeechWorker(context, speech);
  const voice = own(
    startVoice(context, {
      kernel,
      surface,
      speech: ears,
      consultants,
      learnedWords: learning.words,
    }),
  );
  await Promise.all([meaning.ready(), speech.ready(), voice.ready(), warmUp(bus)]);
  void reportInterruptions(interruptions, surface, health);
  own(startRetention(journal, context));
  return {
    bus: bus.kind,
    kernel,
    undoable: watchUndoable(kernel),
    surface,
    voice,
    consultants,
    language,
    transcript,
    library,
    research,
    learning,
  };
}
