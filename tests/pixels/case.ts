import type { Case } from '../desktop/apps/case.ts';

/** A scene of pages/scenes.js, what is said, and what the clicks must land on. */
export type CanvasCase = [scene: string, say: string[], clicks: string[]];

const SILENCERS = ['NO_AT_BRIDGE=1', 'GTK_MODULES=', 'DBUS_SESSION_BUS_ADDRESS=disabled:'];

/** Starts an app with accessibility off. */
export const mute = (app: string[]) => [
  ['env', '-u', 'QT_LINUX_ACCESSIBILITY_ALWAYS_ON', ...SILENCERS, ...app],
];

export const absent = (app: string[], words: string): Case => ({
  apps: mute(app),
  say: [words],
  ends: 'refused',
  check: () => true,
});
