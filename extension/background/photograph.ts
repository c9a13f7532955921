import type { Snapshot } from '../protocol.ts';
import type { Tabs } from './tabs.ts';
import { within } from './within.ts';

const PATIENCE_MS = 8000;
/** Asked for in the page's own world, which could lie about nothing but itself. */
const VIEWPORT = '({ width: innerWidth, height: innerHeight, pinch: visualViewport.scale })';

type Viewport = { result: { value: { width: number; height: number; pinch: number } } };

/** The front tab's viewport, in the display's own pixels. */
export async function photograph(tabs: Tabs): Promise<Snapshot> {
  const { devtools } = (await tabs.front()).tab;
  await devtools.attach();
  const answers = Promise.all([
    devtools.send('Runtime.evaluate', { expression: VIEWPORT, returnByValue: true }),
    devtools.send('Page.captureScreenshot', { format: 'jpeg', quality: 95 }),
  ]) as Promise<[Viewport, { data: string }]>;
  const [{ result }, { data }] = await within(PATIENCE_MS, 'The page is not being drawn.', answers);
  const { width, height, pinch } = result.value;
  if (pinch !== 1) throw new Error('The page is magnified by a pinch.');
  return { width, height, jpeg: data };
}
