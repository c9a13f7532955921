import { copyFile } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { clipsBy, type VoiceName, VOICES } from './voices/clip.ts';

await new Command('speak')
  .description('Writes a WAV file in which a synthetic voice says the text.')
  .argument('<text>')
  .argument('<file>')
  .addOption(new Option('--voice <name>').choices(VOICES).default(VOICES[0]))
  .action(async (text: string, file: string, { voice }: { voice: VoiceName }) => {
    await copyFile(await clipsBy(voice)(text), file);
  })
  .parseAsync();
