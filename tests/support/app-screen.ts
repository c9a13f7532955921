// Builds observations of desktop apps.
import { screen } from './screen.ts';

export const app = (...sketches) => ({ ...screen(...sketches), surface: 'desktop', windows: [] });

export function menu(title, items, open = false) {
  const hidden = open ? {} : { obstacle: 'closed', opener: title };
  const has = items.map((item) => ({
    ...(item.is ? item : { is: `menuitem ${item}` }),
    ...hidden,
  }));
  return {
    is: `menuitem ${title}`,
    expanded: open,
    has: [{ is: `menu ${title}`, ...hidden, has }],
  };
}
