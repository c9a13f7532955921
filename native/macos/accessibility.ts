// AXUIElement.h and AXValue.h.
import { LRUCache } from 'lru-cache';
import type { Point } from '../surface/platform.ts';
import * as cf from './core-foundation.ts';
import type { Cf } from './core-foundation.ts';
import type { Element, Setting } from './element.ts';
import { coreFoundation, services } from './frameworks.ts';

/** AXValueType. A fifth, an error, stands in for each attribute that an element lacks. */
const [POINT, SIZE, RANGE] = [1, 2, 4];
const CANNOT_COMPLETE = -25204;
const PATIENCE_SECONDS = 2;
const MOST_REMEMBERED = 30_000;

const createSystemWide = services.func('void *AXUIElementCreateSystemWide()');
const createApplication = services.func('void *AXUIElementCreateApplication(int pid)');
const setPatience = services.func('int AXUIElementSetMessagingTimeout(void *, float seconds)');
const pidOf = services.func('int AXUIElementGetPid(void *, _Out_ int *pid)');
const copyAttributes = services.func(
  'int AXUIElementCopyMultipleAttributeValues(void *, void *names, uint32_t options, _Out_ void **)',
);
const setAttribute = services.func('int AXUIElementSetAttributeValue(void *, void *name, void *)');
const performAction = services.func('int AXUIElementPerformAction(void *, void *name)');
const copyElementAt = services.func(
  'int AXUIElementCopyElementAtPosition(void *, float x, float y, _Out_ void **)',
);
const wrap = services.func('void *AXValueCreate(uint32_t type, void *value)');
const wrappedType = services.func('uint32_t AXValueGetType(void *)');
const unwrap = services.func('bool AXValueGetValue(void *, uint32_t type, void *value)');
const hashOf = coreFoundation.func('ulong CFHash(void *)');
const equal = coreFoundation.func('bool CFEqual(void *, void *)');

const ELEMENT = services.func('ulong AXUIElementGetTypeID()')();
const WRAPPED = services.func('ulong AXValueGetTypeID()')();

export interface Accessibility {
  system: Element;
  application(pid: number): Element;
  elementAt(point: Point): Element | undefined;
}

/**
 * xa11y's elements have no identity, label or tick, and it reads every row of a table to give
 * one. So Sayso asks the system itself.
 */
export function openAccessibility(): Accessibility {
  const systemWide: Cf = createSystemWide();
  // Set on the system-wide element, it holds for the whole process.
  setPatience(systemWide, PATIENCE_SECONDS);
  const known = new LRUCache<string, { ref: Cf; element: Element }[]>({ max: MOST_REMEMBERED });
  const collected = new FinalizationRegistry<Cf>(cf.release);
  let issued = 0;

  /** Each answer holds new references. Those that are equal become one element. */
  function intern(ref: Cf): Element {
    const pid = [0];
    pidOf(ref, pid);
    const hash = `${pid[0]}:${hashOf(ref)}`;
    const alike = known.get(hash) ?? [];
    const twin = alike.find((each) => equal(each.ref, ref));
    if (twin) return twin.element;
    const element = elementOf(cf.retain(ref), `e${++issued}`, pid[0] ?? 0);
    collected.register(element, ref);
    known.set(hash, [...alike, { ref, element }]);
    return element;
  }

  const other = (value: Cf): unknown =>
    cf.typeOf(value) === ELEMENT ? intern(value) : unwrapped(value);

  const elementOf = (ref: Cf, key: string, pid: number): Element => ({
    key,
    pid,
    read: (...names) =>
      cf.owning((own) => {
        const asked = own(cf.cfArray(names.map((name) => own(cf.cfString(`AX${name}`)))));
        const answer: [Cf] = [null];
        if (!answered(() => copyAttributes(ref, asked, 0, answer))) return {};
        const values = cf.decode(own(answer[0]), other);
        if (!Array.isArray(values)) return {};
        const entries = names.map((name, at) => [name, values[at]]);
        return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
      }),
    set: (...setting) =>
      cf.owning((own) => {
        const name = own(cf.cfString(`AX${setting[0]}`));
        return answered(() => setAttribute(ref, name, encode(setting, own)));
      }),
    perform: (action) =>
      cf.owning((own) => answered(() => performAction(ref, own(cf.cfString(`AX${action}`))))),
  });

  return {
    system: intern(systemWide),
    application: (pid) => cf.owning((own) => intern(own(createApplication(pid)))),
    elementAt: (point) =>
      cf.owning((own) => {
        const found: [Cf] = [null];
        const isFound = copyElementAt(systemWide, ...point, found) === 0 && found[0];
        return isFound ? intern(own(found[0])) : undefined;
      }),
  };
}

/** An app that hangs and one that will not talk give the same error. Only the wait tells which. */
function answered(send: () => number): boolean {
  const start = performance.now();
  const error = send();
  if (error === CANNOT_COMPLETE && performance.now() - start > PATIENCE_SECONDS * 900) {
    throw new Error('The app is not responding.');
  }
  return error === 0;
}

function unwrapped(value: Cf): number[] | undefined {
  const type = cf.typeOf(value) === WRAPPED ? wrappedType(value) : undefined;
  if (type !== POINT && type !== SIZE && type !== RANGE) return undefined;
  const pair = type === RANGE ? new BigInt64Array(2) : new Float64Array(2);
  return unwrap(value, type, pair) ? [Number(pair[0]), Number(pair[1])] : undefined;
}

function encode([name, value]: Setting, own: (object: Cf) => Cf): Cf {
  if (typeof value === 'boolean') return cf.cfBoolean(value);
  if (typeof value === 'number') return own(cf.cfNumber(value));
  if (name === 'SelectedTextRange') return own(wrap(RANGE, BigInt64Array.from(value.map(BigInt))));
  return own(wrap(name === 'Position' ? POINT : SIZE, Float64Array.from(value)));
}
