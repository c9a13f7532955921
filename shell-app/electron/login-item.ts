import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import type { Choices } from './menu.ts';

export function loginItem(): NonNullable<Choices['login']> {
  if (process.platform === 'darwin') {
    const turn = (openAtLogin: boolean): void => app.setLoginItemSettings({ openAtLogin });
    return { isOn: app.getLoginItemSettings().openAtLogin, turn };
  }
  // Electron has no login items on Linux. `appData` is XDG_CONFIG_HOME, which holds autostart.
  const file = path.join(app.getPath('appData'), 'autostart/sayso.desktop');
  const entry = [
    '[Desktop Entry]',
    'Type=Application',
    'Name=Sayso',
    'Exec=sayso-app --ozone-platform=x11',
  ];
  return {
    isOn: existsSync(file),
    turn(on) {
      if (!on) return rmSync(file, { force: true });
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, `${entry.join('\n')}\n`);
    },
  };
}
