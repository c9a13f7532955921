import type { LanguageModel } from '#contract';
import type { Context } from '../context.ts';
import { folderOf, type ModelName } from '../models/catalogue.ts';
import { keyNameFor, openSecrets } from '../secrets.ts';
import { describeDownload, fetchModel, isFetched } from './local-download.ts';
import { type LocalProcess, localProcess } from './local-process.ts';

export interface RunningLanguage extends LanguageModel {
  /** Begins to fetch the local model if it is not here, and says how far that has come. */
  fetching(): string | undefined;
  close(): Promise<void>;
}

/** The back end that the settings name at each use. Nothing is loaded before the first. */
export function startLanguage(context: Omit<Context, 'bus'>): RunningLanguage {
  const { settings, health } = context;
  const secrets = openSecrets(context);
  const processes = new Map<ModelName, LocalProcess>();
  const downloads = new Map<ModelName, string>();

  function missing(job = 'chat'): string | undefined {
    const { use, local, server, chooser } = settings.language;
    if (job === 'choose' && chooser === 'jev') return undefined;
    if (use === 'none') {
      return `Open questions and goals need a language model. Say “download the language model” to fetch ${describeDownload(local)}, or name a server in the settings.`;
    }
    return use === 'server' && !(server.url && server.model)
      ? 'The settings need both language.server.url and language.server.model.'
      : undefined;
  }

  function fetching(): string | undefined {
    const model = settings.language.local;
    if (isFetched(model) || downloads.has(model)) return downloads.get(model);
    function show(percent: number): void {
      const note = `Fetching the language model ${describeDownload(model)}: ${percent}% so far.`;
      downloads.set(model, note);
      health.report('language download', { state: 'ok', note });
    }
    show(0);
    fetchModel(model, show)
      .then(() => health.withdraw('language download'))
      .catch(({ message: problem }: Error) => {
        const remedy = 'Say “download the language model” to go on from where it stopped.';
        health.report('language download', { state: 'needs_attention', problem, remedy });
      })
      .finally(() => downloads.delete(model));
    return downloads.get(model);
  }

  async function backEnd(): Promise<Omit<LanguageModel, 'missing'>> {
    const { use, local, server } = settings.language;
    const problem = missing() ?? (use === 'local' ? fetching() : undefined);
    if (problem) throw new Error(problem);
    if (use === 'local') {
      if (!processes.has(local)) processes.set(local, localProcess(context, folderOf(local)));
      return processes.get(local)!;
    }
    const { url = '', model = '' } = server;
    const key = await secrets.get(keyNameFor(url, 'server'));
    return (await import('../../actors/language/server.ts')).serverModel({ url, model, key });
  }

  async function jev(): Promise<LanguageModel['choose']> {
    const key = await secrets.get('typesafe');
    if (!key) throw new Error('Jev needs a key: run `sayso key set typesafe`.');
    return (await import('../../actors/language/jev.ts')).jevChooser(settings.language.jevUrl, key);
  }

  return {
    missing,
    fetching,
    async *chat(chat, signal) {
      yield* (await backEnd()).chat(chat, signal);
    },
    async choose(ballot, signal) {
      const choose = settings.language.chooser === 'jev' ? await jev() : (await backEnd()).choose;
      return choose(ballot, signal);
    },
    async close() {
      await Promise.all([...processes.values()].map((process) => process.close()));
    },
  };
}
