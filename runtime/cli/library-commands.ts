import type { Command } from 'commander';

export function addLibraryCommands(sayso: Command): void {
  const library = sayso
    .command('library')
    .description('keep documents that you can ask about')
    .addHelpText('after', '\nThen: sayso do "ask my documents when the lease ends"');

  library
    .command('add')
    .description('add or update text, Markdown, HTML, PDF and DOCX files; exits 1 if one fails')
    .argument('<paths...>', 'files and folders')
    .option('--json', 'print JSON')
    .action(async (paths, options) => (await import('./library.ts')).add(paths, options));

  library
    .command('list')
    .description('list the documents')
    .option('--json', 'print JSON')
    .action(async (options) => (await import('./library.ts')).list(options));

  library
    .command('remove')
    .description('erase documents from the library, leaving your files as they are')
    .argument('<paths...>', 'files and folders, as `sayso library list` shows them')
    .option('-y, --yes', 'do not ask first')
    .option('--json', 'print JSON')
    .action(async (paths, options) => (await import('./library.ts')).remove(paths, options));

  library
    .command('rebuild')
    .description('make the index again from the stored text')
    .action(async () => (await import('./library.ts')).rebuild());
}
