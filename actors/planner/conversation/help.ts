import type { TaskEvent } from '#vocabulary';
import { TOPICS } from '../grammar/index.ts';
import { phrase } from '../parsing/match.ts';
import type { Token } from '../parsing/tokens.ts';

const HELP = phrase(
  'what [else] can (i say|you do|i do) [here]|[show|list] [me] [the] commands|help me|sayso help',
);
const EXAMPLES_PER_TOPIC = 3;

export function help(tokens: Token[]): TaskEvent[] | undefined {
  if (!HELP.isAll(tokens)) return undefined;
  const lines = TOPICS.map(({ title, rules }) => {
    const examples = rules
      .slice(0, EXAMPLES_PER_TOPIC)
      .map(({ examples: [first] }) => `“${first}”`);
    return `${title}: ${examples.join(', ')}.`;
  });
  return [{ type: 'question.answered', message: lines.join('\n') }];
}
