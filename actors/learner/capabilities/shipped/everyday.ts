import type { CapabilityEntry } from '../capability.ts';

const search = (id: string, site: string, url: string): CapabilityEntry => ({
  id: `search.${id}`,
  description: `Search ${site}`,
  phrases: [`search ${site} for {query}`, `look up {query} on ${site}`, `find {query} on ${site}`],
  parameters: { query: 'words' },
  steps: [{ url }],
});

export const EVERYDAY: CapabilityEntry[] = [
  {
    id: 'notes.add',
    description: 'Add a line to the notes file',
    phrases: ['take a note {text}', 'make a note {text}', 'note to self {text}', 'jot down {text}'],
    parameters: { text: 'text' },
    yieldsTo: ['note'],
    steps: [{ note: '{text}' }],
  },
  {
    id: 'notes.apple',
    description: 'Make a note in Apple Notes',
    phrases: ['new Apple note {text}', 'save {text} to Apple Notes'],
    parameters: { text: 'text' },
    apps: ['Notes'],
    steps: [
      {
        applescript: `on run argv
  tell application "Notes" to make new note with properties {name:item 1 of argv}
end run`,
        arguments: ['{text}'],
      },
    ],
  },
  search('google', 'Google', 'https://www.google.com/search?q={query}'),
  search('duckduckgo', 'DuckDuckGo', 'https://duckduckgo.com/?q={query}'),
  search('wikipedia', 'Wikipedia', 'https://en.wikipedia.org/w/index.php?search={query}'),
  search('youtube', 'YouTube', 'https://www.youtube.com/results?search_query={query}'),
  search('maps', 'OpenStreetMap', 'https://www.openstreetmap.org/search?query={query}'),
];
