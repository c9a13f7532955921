import type { Keyboard, KeyWatcher } from './keyboard.ts';

/** Throws a sentence for the user if there is no keyboard to watch. */
export async function watchKeyboard(watcher: KeyWatcher): Promise<Keyboard> {
  const { watchKeys } =
    process.platform === 'darwin'
      ? await import('./macos/keys.ts')
      : await import('./linux/keys.ts');
  return watchKeys(watcher);
}
