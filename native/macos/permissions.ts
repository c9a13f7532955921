import { release } from 'node:os';
import type { Obstruction } from '../surface/platform.ts';
import { cfBoolean, constant, owning } from './core-foundation.ts';
import { coreFoundation, graphics, services } from './frameworks.ts';

/** From macOS 26, xa11y reports, windows read as empty without Screen Recording. */
const DARWIN_OF_MACOS_26 = 25;

const isTrusted = services.func('bool AXIsProcessTrustedWithOptions(void *options)');
const mayRecord = graphics.func('bool CGPreflightScreenCaptureAccess()');
const askToRecord = graphics.func('bool CGRequestScreenCaptureAccess()');
const createDictionary = coreFoundation.func(
  'void *CFDictionaryCreate(void *, void **keys, void **values, long count, void *, void *)',
);

/** macOS 27 renamed it. */
const paneOf = (permission: string): string =>
  permission === 'Accessibility' && Number.parseInt(release()) > DARWIN_OF_MACOS_26
    ? 'Device Control and Data Access'
    : permission;

const missing = (permission: string): Obstruction => ({
  problem: `macOS has not given Sayso the ${permission} permission.`,
  remedy: `In System Settings › Privacy & Security › ${paneOf(permission)}, turn on the app that runs Sayso. If it is on already, remove it and add it again, then restart Sayso.`,
});

const lacksRecording = (): boolean =>
  Number.parseInt(release()) >= DARWIN_OF_MACOS_26 && !mayRecord();

export function missingPermission(): Obstruction | undefined {
  if (!isTrusted(null)) return missing('Accessibility');
  return lacksRecording() ? missing('Screen Recording') : undefined;
}

/** Has macOS show its own request for whatever is missing. xa11y never does. */
export function askForPermissions(): void {
  const keys = [constant(services, 'kAXTrustedCheckOptionPrompt')];
  const values = [cfBoolean(true)];
  const [keyRules, valueRules] = ['Key', 'Value'].map((part) =>
    coreFoundation.symbol(`kCFTypeDictionary${part}CallBacks`),
  );
  owning((own) => isTrusted(own(createDictionary(null, keys, values, 1, keyRules, valueRules))));
  if (lacksRecording()) askToRecord();
}

/** Without the permission, a photograph would show only the wallpaper. */
export function requireRecording(): void {
  if (mayRecord()) return;
  askToRecord();
  const { problem, remedy } = missing('Screen Recording');
  throw new Error(`${problem} ${remedy}`);
}
