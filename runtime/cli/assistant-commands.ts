import type { Command } from 'commander';

export function addAssistantCommands(sayso: Command): void {
  const key = sayso.command('key').description('keep the API keys of outside services');
  key
    .command('set')
    .description('read a key from standard input, and keep it in the keychain')
    .argument('<name>', 'openai, server, realtime, typesafe, brave or obs')
    .action(async (name) => (await import('./key.ts')).setKey(name));
  key
    .command('remove')
    .description('erase a key')
    .argument('<name>')
    .option('--yes', 'do not ask')
    .action(async (name, options) => (await import('./key.ts')).removeKey(name, options));
}
