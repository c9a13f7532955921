import { createProgram } from './program.ts';
import { dieWithLauncher, hasOwnNode, rerunOnOwnNode } from './own-node.ts';

/** These only talk to the socket, so any Node will do, and they start sooner for it. */
const LIGHT_COMMANDS = new Set(['status', 'do', 'open', 'stop', 'quit']);

function fail(error: unknown): never {
  console.error(error instanceof Error ? error.message : String(error));
  process.exit(1);
}

dieWithLauncher();
process.on('uncaughtException', fail);
// Whoever was reading, such as `head`, has seen enough.
process.stdout.on('error', () => process.exit(1));

await createProgram()
  .hook('preSubcommand', async (_, command) => {
    if (!LIGHT_COMMANDS.has(command.name()) && !hasOwnNode()) await rerunOnOwnNode();
  })
  .parseAsync()
  .catch(fail);
