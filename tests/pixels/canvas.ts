// The scenes of pages/scenes.js, in a Chrome that is connected to the built product.
import type { Page } from 'playwright-core';
import { PACKAGE_ROOT } from '../../runtime/home.ts';
import { serve, startProduct } from '../support/product.ts';

export type Canvas = Awaited<ReturnType<typeof startCanvas>>;

export async function startCanvas(screenAccess: string, { density = 1 } = {}) {
  const { origin } = await serve(PACKAGE_ROOT);
  const product = await startProduct({ settings: { screenAccess } });
  const flags = [`--force-device-scale-factor=${density}`, '--window-size=1280,900'];
  const page: Page = await product.openBrowser({ flags, viewport: false });
  return {
    product,
    page,
    async open(scene: string): Promise<void> {
      await page.goto(`${origin}/tests/pixels/pages/canvas.html?${scene}`);
      await page.waitForFunction('window.clicks');
    },
    clicks: (): Promise<string[]> => page.evaluate('clicks'),
  };
}
