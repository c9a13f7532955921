import { useFeed } from '../connection/hooks.ts';

/** A key as its keyboard names it: "AltRight" is "Right Option" on a Mac. */
export function nameOfKey(key: string): string {
  const sided = key.replace(/(.+)(Left|Right)$/, '$2 $1');
  const isMac = /Mac/.test(navigator.userAgent);
  return isMac ? sided.replace('Alt', 'Option').replace('Meta', 'Command') : sided;
}

export const useTalkKey = (): string => nameOfKey(useFeed('settings')?.voice.talkKey ?? 'Alt');
