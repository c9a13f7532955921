import type { Platform } from './surface/platform.ts';

/** Rejects, with a sentence for the user, if the desktop cannot be reached at all. */
export async function openPlatform(onLost: () => void): Promise<Platform> {
  if (process.platform === 'darwin') return (await import('./macos/platform.ts')).openMacos();
  return (await import('./linux/platform.ts')).openLinux(onLost);
}
