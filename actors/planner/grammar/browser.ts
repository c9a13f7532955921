import { numberIn } from '../parsing/numbers.ts';
import { addressOf } from './address.ts';
import type { Topic } from './rule.ts';

export const BROWSER: Topic = {
  title: 'The browser',
  lists: {
    apart: 'in a new tab',
    neighbour: 'next|previous|first|last',
    closer: 'in|out|bigger|larger|smaller',
  },
  rules: [
    {
      does: 'Goes to a site.',
      says: ['(<go>|open|visit|load|browse to) [the (site|website|address)] {target} [<apart>]'],
      examples: ['go to example dot com'],
      intent({ target, apart }) {
        const url = addressOf(target);
        return url ? { kind: 'navigate', url, newTab: apart !== undefined } : undefined;
      },
    },
    {
      does: 'Searches the web, in a new tab.',
      says: ['(search [on] (the (web|internet)|online) for|web search [for]|google) {text}'],
      examples: ['search the web for train times'],
      intent: ({ text }) => ({ kind: 'search', query: text, where: 'web' }),
    },
    {
      does: 'Goes back.',
      says: ['[go|navigate|take me|head] back [(a|one) page|to the (previous|last) page]'],
      examples: ['go back'],
      intent: () => ({ kind: 'history', go: 'back' }),
    },
    {
      does: 'Goes forward.',
      says: ['[go|navigate] forward [(a|one) page]'],
      examples: ['go forward'],
      intent: () => ({ kind: 'history', go: 'forward' }),
    },
    {
      does: 'Reloads the page.',
      says: ['(reload|refresh) [[the|this] (page|tab)]'],
      examples: ['reload the page'],
      intent: () => ({ kind: 'history', go: 'reload' }),
    },
    {
      does: 'Opens a tab.',
      says: ['[open|create|make|start|give me] [a|an] (new|another|blank|empty) [browser] tab'],
      examples: ['new tab'],
      intent: () => ({ kind: 'newTab' }),
    },
    {
      does: 'Switches tab, by title or position.',
      says: ['(<go>|<open>|select) {target} [browser] tab', '[<go>] [browser] tab {target}'],
      examples: ['switch to the calendar tab', 'go to tab two'],
      intent: ({ target }) => ({ kind: 'tab', go: 'switch', which: target }),
    },
    {
      does: 'Switches to a neighbouring tab.',
      says: ['[the] <neighbour> tab'],
      examples: ['next tab'],
      intent: ({ neighbour = '' }) => ({ kind: 'tab', go: 'switch', which: neighbour }),
    },
    {
      does: 'Closes a tab.',
      says: ['close [{target}] [browser] tab', 'close tab {target}'],
      examples: ['close this tab'],
      intent: ({ target }) => ({ kind: 'tab', go: 'close', which: target || 'this' }),
    },
    {
      does: 'Zooms in or out.',
      says: ['zoom <closer> [<bit>|more]', 'make (the (page|text)|everything) <closer>'],
      examples: ['zoom in'],
      intent: ({ closer = '' }) => ({ kind: 'zoom', to: /out|small/.test(closer) ? 'out' : 'in' }),
    },
    {
      does: 'Sets the zoom.',
      says: ['(zoom|set [the] zoom) to {other}', 'reset [the] zoom|(actual|normal) size'],
      examples: ['zoom to 150 percent', 'reset the zoom'],
      intent({ other }) {
        const percent = other ? numberIn(other.replace(/\s*(%|per ?cent)$/i, '')) : 100;
        return percent ? { kind: 'zoom', to: percent / 100 } : undefined;
      },
    },
    {
      does: 'Finds text on the page.',
      says: ['find [the (word|words|text|phrase)] {text} [(on|in) [the|this] page]'],
      examples: ['find refund on this page'],
      intent: ({ text }) => ({ kind: 'find', text }),
    },
  ],
};
