// The few accessibility calls that xa11y does not make.
import type { TextRange } from '#vocabulary';
import type { Point } from '../surface/platform.ts';
import { type Cf, cfString, constant, coreFoundation, owning, services } from './frameworks.ts';

const RANGE_TYPE = 4;
const PATIENCE_SECONDS = 2;

const systemWide: Cf = services.func('void *AXUIElementCreateSystemWide()')();
const application = services.func('void *AXUIElementCreateApplication(int pid)');
const copy = services.func('int AXUIElementCopyAttributeValue(void *, void *, _Out_ void **)');
const set = services.func('int AXUIElementSetAttributeValue(void *, void *, void *)');
const at = services.func(
  'int AXUIElementCopyElementAtPosition(void *, float, float, _Out_ void **)',
);
const pidOf = services.func('int AXUIElementGetPid(void *, _Out_ int *pid)');
const unwrap = services.func('bool AXValueGetValue(void *, uint32_t type, void *value)');
const equal = coreFoundation.func('bool CFEqual(void *, void *)');

/** Set on the system-wide element, it holds for the whole process, and so for xa11y too. */
export function limitPatience(): void {
  services.func('int AXUIElementSetMessagingTimeout(void *, float)')(systemWide, PATIENCE_SECONDS);
}

function attribute(own: (object: Cf) => Cf, element: Cf, name: string): Cf {
  const value: [Cf] = [null];
  return element && copy(element, own(cfString(name)), value) === 0 ? own(value[0]) : null;
}

/** Electron apps describe nothing until this is set. Other apps refuse it, to no harm. */
export function askToDescribe(pid: number): void {
  const yes = constant(coreFoundation, 'kCFBooleanTrue');
  owning((own) => set(own(application(pid)), own(cfString('AXManualAccessibility')), yes));
}

/** The caret or selection in the element that has the keyboard. */
export const focusedSelection = (): TextRange | undefined =>
  owning((own) => {
    const focused = attribute(own, systemWide, 'AXFocusedUIElement');
    const value = attribute(own, focused, 'AXSelectedTextRange');
    const range = new BigInt64Array(2);
    if (!value || !unwrap(value, RANGE_TYPE, range)) return undefined;
    const [start = -1, length = 0] = Array.from(range, Number);
    return start >= 0 && Number.isSafeInteger(start) ? [start, start + length] : undefined;
  });

/** Whether what is under the point is this app's front window, or its menus, which have none. */
export const isFrontAt = (pid: number, point: Point): boolean =>
  owning((own) => {
    const found: [Cf] = [null];
    const owner = [0];
    if (at(systemWide, ...point, found) !== 0 || pidOf(own(found[0]), owner) !== 0) return false;
    const window = attribute(own, found[0], 'AXWindow');
    const app = own(application(pid));
    const fronts = ['AXFocusedWindow', 'AXMainWindow'].map((name) => attribute(own, app, name));
    return owner[0] === pid && (!window || fronts.some((front) => front && equal(front, window)));
  });
