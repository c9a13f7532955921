import { type Eyes, wordsOf } from '#contract';

/** Of a long text, the end is what was most likely just dictated. */
const LONGEST_VALUE = 2000;

/** The words of every name and value that could be meant. None, if there is nothing to look at. */
export async function wordsOnScreen(surface: Eyes): Promise<string[]> {
  const [look] = await Promise.allSettled([
    surface.observe({ reach: 'everything', words: [], include: [] }),
  ]);
  if (look.status === 'rejected') return [];
  const { controls, apps = [], tabs = [] } = look.value;
  const names = [
    ...controls.flatMap(({ name, value = '', options = [] }) => [
      name,
      value.slice(-LONGEST_VALUE),
      ...options,
    ]),
    ...apps.map(({ name }) => name),
    ...tabs.map(({ title }) => title),
  ];
  return [...new Set(names.flatMap(wordsOf))];
}
