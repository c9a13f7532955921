import { type Command, Option } from 'commander';

const TASK = 'an id from `sayso research list`, or "last"';

const ORDERS = {
  authorise: 'let a task carry out its plan, and follow it',
  deny: 'refuse what a task asks for',
  pause: 'halt a task, keeping what it has found',
  resume: 'go on with a paused task, and follow it',
  stop: 'end a task, reporting what it has found',
} as const;

export function addResearchCommands(sayso: Command): void {
  const research = sayso
    .command('research')
    .description('have a question researched, within what you authorise');

  research
    .command('start')
    .description('plan a task, and show the plan; nothing runs until it is authorised')
    .argument('<question...>', 'it may name web pages to read')
    .addOption(new Option('--only <source>', 'look nowhere else').choices(['library', 'web']))
    .option('--minutes <count>', 'the most time that it may work', Number, 10)
    .option('--json', 'print JSON')
    .action(async (words, options) => (await import('./research.ts')).start(words, options));

  for (const [order, description] of Object.entries(ORDERS)) {
    const command = research
      .command(order)
      .description(description)
      .argument('[task]', TASK, 'last');
    if (order === 'authorise') command.alias('authorize');
    if (order === 'authorise' || order === 'resume')
      command.option('--no-wait', 'do not follow it');
    command
      .option('--json', 'print JSON')
      .action(async (task, options) =>
        (await import('./research.ts')).give(order as keyof typeof ORDERS, task, options),
      );
  }

  research
    .command('show')
    .description('show a task’s plan, evidence and report')
    .argument('[task]', TASK, 'last')
    .option('--json', 'print JSON')
    .action(async (task, options) => (await import('./research.ts')).show(task, options));

  research
    .command('list')
    .description('list the tasks, newest first')
    .option('--json', 'print JSON')
    .action(async (options) => (await import('./research.ts')).list(options));
}
