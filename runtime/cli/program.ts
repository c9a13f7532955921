import { Argument, Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addAssistantCommands } from './assistant-commands.ts';
import { addJournalCommands } from './journal-commands.ts';
import { addLibraryCommands } from './library-commands.ts';
import { addLearningCommands } from './learning-commands.ts';
import { ensureYoungHeap } from './own-node.ts';
import { addResearchCommands } from './research-commands.ts';
import { addVoiceCommands } from './voice-commands.ts';

/** Every command. Each loads its code only when it runs, so that the light ones start at once. */
export function createProgram(): Command {
  const sayso = new Command('sayso')
    .description('Local voice control for your computer: offline, checked and recorded.')
    .version(manifest.version)
    .addHelpText('after', '\nSAYSO_HOME moves the journal, settings and browser profile.');

  sayso
    .command('start')
    .description('run Sayso in the foreground, fetching its models the first time')
    .option('--no-ui', 'open no window')
    .hook('preAction', ensureYoungHeap)
    .hook('preAction', async () => (await import('./small-heap.ts')).keepHeapSmall())
    .action(async (options) => (await import('./start.ts')).start(options));

  sayso
    .command('status')
    .description('say how Sayso is doing; exits 1 if it is not running')
    .option('--json', 'print JSON')
    .action(async (options) => (await import('./control.ts')).status(options));

  sayso
    .command('open')
    .description('open the timeline and settings in a browser')
    .option('--print', 'print their private address instead')
    .action(async (options) => (await import('./open.ts')).open(options));

  sayso
    .command('browser')
    .description('open Chrome on its own profile with Sayso connected, until it is closed')
    .usage('[options] [url] [-- flags for Chrome]')
    .argument('[url...]', 'the page to open')
    .option('--headless', 'open no window')
    .option('--debug-port <port>', 'also serve the DevTools protocol on this port')
    .option('--connect', 'connect your everyday Chrome instead')
    .action(async (words, options) => (await import('./browser.ts')).browser(words, options));

  sayso
    .command('do')
    .description('carry out one utterance on what is in front')
    .argument('[text...]', 'what you would say; - reads one utterance a line')
    .option('--audio <file>', 'hear a WAV file; - reads standard input as it arrives')
    .option('--dry-run', 'hear, plan and find the target, but send no input')
    .option('--json', 'print each result as one line of JSON')
    .addHelpText(
      'after',
      `
Exits 0 if the result is verified, delivered or answered.

Examples:
  sayso do "put Oslo in the shipping city, then save"
  sayso do --dry-run click Delete
  sayso do --audio clip.wav`,
    )
    .action(async (text, options) => (await import('./do.ts')).carryOut(text, options));

  sayso
    .command('stop')
    .description('stop current and queued work')
    .option('--json', 'print JSON')
    .action(async (options) => (await import('./control.ts')).stop(options));

  sayso
    .command('quit')
    .description('end Sayso and its child processes')
    .action(async () => (await import('./control.ts')).quit());

  addVoiceCommands(sayso);
  addJournalCommands(sayso);
  addLearningCommands(sayso);
  addLibraryCommands(sayso);
  addResearchCommands(sayso);
  addAssistantCommands(sayso);

  sayso
    .command('actor')
    .description('serve a model to other machines, on the bus in SAYSO_BUS_URL')
    .addArgument(new Argument('<kind>').choices(['speech', 'meaning']))
    .action(async (kind) => (await import('./actor.ts')).actor(kind));

  sayso
    .command('doctor')
    .description('check the installation, and give the remedy for each failure')
    .option('--smoke', 'also try each part for real')
    .option('--json', 'print JSON')
    .action(async (options) => (await import('./doctor.ts')).doctor(options));

  sayso
    .command('uninstall')
    .description('end Sayso, and remove what it registered with Chrome')
    .option('--erase', 'also erase history, documents, settings, keys and models')
    .option('--yes', 'do not ask before erasing')
    .action(async (options) => (await import('./uninstall.ts')).uninstall(options));

  return sayso;
}
