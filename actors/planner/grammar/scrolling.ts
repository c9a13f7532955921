import type { Direction } from '#vocabulary';
import { numberIn } from '../parsing/numbers.ts';
import type { Said, Topic } from './rule.ts';

/** In screenfuls. A page keeps a little of the last one in sight. */
const DISTANCE = { bit: 0.25, plain: 0.6, page: 0.9, far: 2 };

function directionOf(words = 'down'): Direction {
  if (/up|top|start|beginning/.test(words)) return 'up';
  if (/left/.test(words)) return 'left';
  return /right/.test(words) ? 'right' : 'down';
}

function distanceOf({ bit, far, fully, page, other }: Said): number | 'end' | undefined {
  if (fully) return 'end';
  if (bit) return DISTANCE.bit;
  if (far) return DISTANCE.far;
  if (!page) return DISTANCE.plain;
  const pages = other && other !== 'a' ? numberIn(other.replace(/ a$/, '')) : 1;
  return pages && pages * DISTANCE.page;
}

export const SCROLLING: Topic = {
  title: 'Scrolling',
  lists: {
    direction: '[back|further] (up|down|upwards|downwards)|[to the] (left|right)',
    edge: '[very|far] (top|bottom|foot|end|start|beginning|left edge|right edge)',
    page: '[whole|full] (page|pages|screen|screens|screenful)',
    upright: 'up|down',
    far: 'a lot|a long way|a good bit|lots',
    distance: '[by|just] (<bit>|<far>|<fully>|{other} <page>) [more|further]|more|further',
  },
  rules: [
    {
      does: 'Scrolls to an end.',
      says: [
        '[scroll|go|jump|skip|move|take me|head] [back] [all the way|right] [up|down] to [the] <edge> [(of|in) {target}]',
        'scroll {target} [back] [all the way|right] [up|down] to [the|its] <edge>',
        '[show me] [the] <edge> of [the|this] page',
      ],
      examples: ['go to the bottom of the page', 'scroll the list to the top'],
      intent: ({ target, edge }) => ({
        kind: 'scroll',
        target: target || undefined,
        direction: directionOf(edge),
        by: 'end',
      }),
    },
    {
      does: 'Scrolls the page, or a named pane.',
      says: [
        '(scroll|go|move) [<distance>] <direction> [<distance>] [(in|on|inside|through) {target}] [<distance>]',
        'scroll {target} [<distance>] <direction> [<distance>]',
        '(scroll|go|move|page) <direction> {target} [<distance>]',
        '<page> <direction> [(in|on) {target}]',
        '<direction> <distance>',
        '<upright>',
        'scroll [<distance>]|keep scrolling',
      ],
      examples: ['scroll down', 'scroll the table down a bit', 'page up'],
      intent(said) {
        const by = distanceOf(said);
        if (!by || /^(to|in|on|by|a|just|all)\b/i.test(said.target)) return undefined;
        const direction = directionOf(said.direction ?? said.upright);
        return { kind: 'scroll', target: said.target || undefined, direction, by };
      },
    },
    {
      does: 'Scrolls until something is in view.',
      says: [
        'scroll [back] [up|down] (to|until) {target}',
        '(scroll|bring) {target} into view',
        '(find|locate) the {target}',
      ],
      examples: ['scroll to Payment history'],
      intent: ({ target }) => ({ kind: 'reveal', target }),
    },
  ],
};
