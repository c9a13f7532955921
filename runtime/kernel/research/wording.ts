import type { Authority, ResearchStep } from '#vocabulary';

export const UNSUPPORTED = 'not supported by any quotation';

export function describeStep({ tool, query, url, after }: ResearchStep): string {
  if (tool === 'library') return 'Search your library';
  if (tool === 'search') return `Search the web for “${query}”`;
  return url ? `Read ${url}` : `Read the next result of step ${after}`;
}

/** Each completes "It may ...". */
export function describeAuthority({ tools, sites, results, minutes }: Authority): string[] {
  return [
    tools.includes('library') && 'read your library, on this computer',
    tools.includes('search') && 'send words from your question to Brave Search',
    results && 'fetch the public pages that its searches list',
    sites.length > 0 && `fetch pages from ${sites.join(', ')}`,
    `work for up to ${minutes} minute${minutes === 1 ? '' : 's'}`,
  ].filter((phrase) => phrase !== false);
}
