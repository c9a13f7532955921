import path from 'node:path';
import { app, Menu, Tray } from 'electron';
import type { Attachment, Glance } from '../../runtime/api/attach.ts';
import { STATE_NAMES } from '../state-names.ts';
import { loginItem } from './login-item.ts';
import { type Choices, menuOf } from './menu.ts';
import type { Windows } from './windows.ts';

interface Frame {
  windows(): Windows | undefined;
  complain(error: Error): void;
}

/** macOS recolours an image whose name ends in Template, and finds its @2x by itself. */
const iconOf = (state: Glance['state']): string =>
  path.join(
    import.meta.dirname,
    'icons',
    `${state}${process.platform === 'darwin' ? 'Template' : ''}.png`,
  );

export function showTray({ api, glance$ }: Attachment, { windows, complain }: Frame): void {
  const tray = new Tray(iconOf('starting'));

  function show(glance: Glance): void {
    const login = app.isPackaged ? loginItem() : undefined;
    const choices: Choices = {
      ...api,
      open: (view) => windows()?.showMain(view),
      palette: () => windows()?.wakePalette(),
      login: login && { ...login, turn: (on) => (login.turn(on), show(glance)) },
      quit: () => app.quit(),
    };
    tray.setImage(iconOf(glance.state));
    tray.setToolTip(`Sayso: ${STATE_NAMES[glance.state]}`);
    // On Linux a change shows only once the whole menu is set again.
    tray.setContextMenu(Menu.buildFromTemplate(menuOf(glance, choices, complain)));
  }

  glance$.subscribe(show);
}
