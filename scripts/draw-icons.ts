// Draws the menu-bar icons and the app's icon, which are kept in the repository.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import type { RuntimeStatus } from '../runtime/api/api.ts';
import { PACKAGE_ROOT } from '../runtime/home.ts';

const FOLDER = path.join(PACKAGE_ROOT, 'shell-app/electron');

/** On a grid of 32. They differ by shape, since macOS gives them all one colour. */
const SHAPES: Record<RuntimeStatus['state'], string> = {
  starting: 'M8 16v.1M16 16v.1M24 16v.1',
  ready: 'M4 13v6M10 8v16M16 17.5l4 4.5L28 9',
  listening: 'M4 13v6M10 8v16M16 3v26M22 9v14M28 13v6',
  working: 'M4 13v6M10 8v16M17 16h11M23 10l6 6-6 6',
  reconnecting: 'M26 13A10.5 10.5 0 0 0 7 10.5M6 19a10.5 10.5 0 0 0 19 2.5M6 5v6h6M26 27v-6h-6',
  needs_attention: 'M16 4 3 27h26ZM16 13v5M16 22.5v.1',
};

const svg = (content: string): Buffer =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${content}</svg>`);
const stroked = (shape: string, colour: string): string =>
  `<path d="${shape}" fill="none" stroke="${colour}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>`;
const draw = (picture: Buffer, size: number) =>
  sharp(picture, { density: (72 * size) / 32 }).resize(size);

for (const [state, shape] of Object.entries(SHAPES)) {
  const file = path.join(FOLDER, 'icons', state);
  await draw(svg(stroked(shape, '#000')), 16).toFile(`${file}Template.png`);
  await draw(svg(stroked(shape, '#000')), 32).toFile(`${file}Template@2x.png`);
  // A Linux panel may be light or dark, so these bring their own ground.
  const tile = `<rect width="32" height="32" rx="8" fill="#554de0"/><g transform="translate(4 4) scale(.75)">${stroked(shape, '#fff')}</g>`;
  await draw(svg(tile), 48).toFile(`${file}.png`);
}

// Apple's grid: a shape of 824 on a canvas of 1024.
const margin = { top: 100, right: 100, bottom: 100, left: 100, background: '#0000' };
const logo = readFileSync(path.join(PACKAGE_ROOT, 'shell-app/ui/icon.svg'));
await draw(logo, 824).extend(margin).toFile(path.join(FOLDER, 'packaging/icon.png'));
