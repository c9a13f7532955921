import type { MenuItemConstructorOptions } from 'electron';
import type { Api } from '../../runtime/api/api.ts';
import type { Glance } from '../../runtime/api/attach.ts';
import { STATE_NAMES } from '../state-names.ts';

export interface Choices extends Pick<Api, 'stop' | 'voice'> {
  open(view: string): void;
  palette(): void;
  /** Absent where the app is not installed, and so cannot be launched at login. */
  login?: { isOn: boolean; turn(on: boolean): void };
  quit(): unknown;
}

/** The menu under the icon. What a choice throws goes to `complain`. */
export function menuOf(
  glance: Glance,
  choices: Choices,
  complain: (error: Error) => void,
): MenuItemConstructorOptions[] {
  const { state, pid, muted, handsFree } = glance;
  const { stop, voice, open, palette, login, quit } = choices;
  const [runs, hears] = [pid !== undefined, muted !== undefined];
  const item = (
    label: string,
    enabled: boolean,
    act: () => unknown,
  ): MenuItemConstructorOptions => ({
    label,
    enabled,
    click: () => Promise.resolve().then(act).catch(complain),
  });
  const tick = (checked = false) => ({ type: 'checkbox', checked }) as const;

  return [
    item(STATE_NAMES[state], state === 'needs_attention', () => open('diagnostics')),
    { type: 'separator' },
    item('Stop', hears, stop),
    { ...item('Mute', hears, () => voice({ order: muted ? 'unmute' : 'mute' })), ...tick(muted) },
    {
      ...item('Hands-free', hears, () => voice({ order: handsFree ? 'rest' : 'listen' })),
      ...tick(handsFree),
    },
    { type: 'separator' },
    item('Open Sayso', runs, () => open('timeline')),
    item('Palette', runs, palette),
    item('Settings…', runs, () => open('settings')),
    { type: 'separator' },
    login
      ? { ...item('Launch at login', true, () => login.turn(!login.isOn)), ...tick(login.isOn) }
      : { label: 'Launch at login (needs the packaged app)', enabled: false },
    item('Quit Sayso', true, quit),
  ];
}
