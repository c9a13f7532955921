import { numberIn } from '../parsing/numbers.ts';
import type { Topic } from './rule.ts';

export const REACH: Topic = {
  title: 'Numbers and the grid',
  lists: {
    unveil: '(show [me]|display|turn on|bring up) [the]',
    veil: '(hide|close|clear|remove|dismiss|cancel|turn off|stop showing) [the]',
    monitor: 'screen|display|monitor',
  },
  rules: [
    {
      does: 'Numbers every control in view. Any command then takes a number: “12”, “tick 7”.',
      says: ['<unveil> numbers|numbers on|number everything'],
      examples: ['show numbers'],
      intent: () => ({ kind: 'numbers', refresh: false }),
    },
    {
      does: 'Takes the numbers away.',
      says: ['<veil> numbers|numbers off'],
      examples: ['hide numbers'],
      intent: () => ({ kind: 'leave', mode: 'numbers' }),
    },
    {
      does: 'Shows nine cells. A number narrows them; “click”, “double-click”, “right-click”, or “drag” and later “drop”, acts in the middle.',
      says: [
        '<unveil> [mouse|<monitor>] grid|(mouse|<monitor>) grid',
        '[<unveil>] [mouse] grid on [the] (<monitor> [{other}]|{other} <monitor>)',
      ],
      examples: ['show grid', 'show the grid on screen two'],
      intent({ monitor, other }) {
        const display = other ? numberIn(other) : monitor ? 'this' : undefined;
        return other && !Number.isInteger(display) ? undefined : { kind: 'grid', display };
      },
    },
    {
      does: 'Takes the grid away.',
      says: ['<veil> [mouse] grid|grid off'],
      examples: ['hide the grid'],
      intent: () => ({ kind: 'leave', mode: 'grid' }),
    },
  ],
};
