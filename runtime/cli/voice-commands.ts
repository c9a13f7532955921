import type { Command } from 'commander';

const ORDERS = {
  talk: 'as a tap of the talk key: start an utterance, or end it',
  listen: 'listen hands-free',
  rest: 'stop listening hands-free',
  mute: 'close the microphone',
  unmute: 'let the microphone open again',
} as const;

export function addVoiceCommands(sayso: Command): void {
  const voice = sayso.command('voice').description('work the microphone, and watch what it hears');

  voice
    .command('watch')
    .description('show the level, the words as they are heard, and each answer')
    .option('--json', 'print each change as one line of JSON')
    .action(async (options) => (await import('./voice.ts')).watch(options));

  for (const [name, description] of Object.entries(ORDERS)) {
    voice
      .command(name)
      .description(description)
      .option('--json', 'print JSON')
      .action(async (options) =>
        (await import('./voice.ts')).order(name as keyof typeof ORDERS, options),
      );
  }

  voice
    .command('devices')
    .description('list the microphones')
    .action(async () => (await import('./voice.ts')).devices());

  voice
    .command('key')
    .description('print the name of each key that is pressed, for the settings')
    .action(async () => (await import('./voice.ts')).nameKey());
}
