import type { Command } from 'commander';

export function addLearningCommands(sayso: Command): void {
  const capabilities = sayso.command('capabilities').description('list and check capabilities');
  capabilities
    .command('list', { isDefault: true })
    .description('list them, and why any is hidden')
    .option('--json', 'print JSON')
    .action(async (options) => (await import('./capabilities.ts')).list(options));
  capabilities
    .command('check')
    .description('read a capabilities file; exits 1 if it has a mistake')
    .argument('[file]', 'by default, your own')
    .option('--json', 'print what was read as JSON')
    .action(async (file, options) => (await import('./capabilities.ts')).check(file, options));
  capabilities
    .command('shipped')
    .description('print the shipped ones, to copy into your own file')
    .action(async () => (await import('./capabilities.ts')).shipped());
  capabilities
    .command('schema')
    .description('print the JSON Schema of the file')
    .action(async () => (await import('./capabilities.ts')).schema());

  const learned = sayso.command('learned').description('routines, and what Sayso has learned');
  learned
    .command('list', { isDefault: true })
    .description('list each item, newest first')
    .option('--json', 'print JSON')
    .action(async (options) => (await import('./learned.ts')).list(options));
  learned
    .command('undo')
    .description('erase one item')
    .argument('<id>', 'an id from `sayso learned list`')
    .action(async (id) => (await import('./learned.ts')).undo(id));
  learned
    .command('export')
    .description('print everything as JSON, unencrypted')
    .action(async () => (await import('./learned.ts')).exportAll());
  learned
    .command('import')
    .description('add the items of an exported file')
    .argument('<file>')
    .action(async (file) => (await import('./learned.ts')).importFile(file));

  sayso
    .command('mcp')
    .description('lend Sayso to an agent: serve MCP on standard input and output')
    .action(async () => (await import('./mcp.ts')).mcp());
}
