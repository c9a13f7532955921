import type { Command } from 'commander';

const TASK = 'an id from `sayso journal list`, or "last"';

const withSearch = (command: Command): Command =>
  command
    .option('--search <words>', 'only tasks whose utterance or answer has all these words')
    .option('--status <status>', 'only tasks that ended so, such as failed or unknown')
    .option('--since <when>', 'such as 2027-01-31, yesterday or "2 hours ago"')
    .option('--until <when>', 'only tasks before this');

export function addJournalCommands(sayso: Command): void {
  const journal = sayso.command('journal').description('read, export and erase history');

  withSearch(journal.command('list'))
    .description('list tasks, newest first')
    .option('--limit <count>', 'the most to list, or "all"', '50')
    .option('--json', 'print JSON')
    .action(async (options) => (await import('./journal.ts')).list(options));

  journal
    .command('show')
    .description('tell the story of one task')
    .argument('[task]', TASK, 'last')
    .option('--json', 'print its events as JSON')
    .action(async (task, options) => (await import('./journal.ts')).show(task, options));

  withSearch(journal.command('export'))
    .description('print tasks as a fixture for `sayso replay`, with private words replaced')
    .argument('[tasks...]', TASK)
    .option('--all', 'every task')
    .option('--limit <count>', 'only the newest so many')
    .option('--keep-private', 'replace nothing')
    .option('--json', 'the fixture is JSON in any case')
    .action(async (tasks, options) => (await import('./export.ts')).exportTasks(tasks, options));

  journal
    .command('forget')
    .description('erase a task beyond recovery')
    .argument('[task]', TASK)
    .option('--all', 'every task')
    .option('--json', 'print JSON')
    .action(async (task, options) => (await import('./forget.ts')).forget(task, options));

  sayso
    .command('replay')
    .description("play history through today's code, never acting; exits 1 at the first divergence")
    .argument('[task]', `${TASK}, or a file from \`sayso journal export\``)
    .option('--all', 'every task in the journal')
    .option('--adapters', 'also feed the recorded traffic to the Chrome and desktop adapters')
    .option('--step', 'go event by event')
    .option('--json', 'print JSON')
    .action(async (task, options) => (await import('./replay.ts')).replayTasks(task, options));
}
