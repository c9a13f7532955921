import { type Eyes, wordsOf } from '#contract';

/** The words of every name that could be meant. None, if there is nothing to look at. */
export async function wordsOnScreen(surface: Eyes): Promise<string[]> {
  const [look] = await Promise.allSettled([
    surface.observe({ reach: 'everything', words: [], include: [] }),
  ]);
  if (look.status === 'rejected') return [];
  const { controls, apps = [], tabs = [] } = look.value;
  const names = [
    ...controls.flatMap(({ name, options = [] }) => [name, ...options]),
    ...apps.map(({ name }) => name),
    ...tabs.map(({ title }) => title),
  ];
  return [...new Set(names.flatMap(wordsOf))];
}
