// Runs in the page's own world, before its scripts, and has no access to the extension. It notes the
// elements that are given a click handler, a shadow root or a role from within, and points them out
// when asked.
import { ASK, DECLARES, HOSTS, INTERNAL_STATES, REACTS } from './tips.ts';

const PRESSES = new Set(['click', 'dblclick', 'mousedown', 'mouseup', 'pointerdown', 'pointerup']);
const MOST_UNTOLD = 50_000;

const untold = { [REACTS]: [] as WeakRef<Element>[], [HOSTS]: [] as WeakRef<Element>[] };

const internalsOf = new WeakMap<Element, ElementInternals>();
/** The elements that have internals, with what was last told of each. */
const told = new Map<WeakRef<Element>, string>();

function note(tip: keyof typeof untold, target: unknown): void {
  if (!(target instanceof Element) || target instanceof HTMLButtonElement) return;
  if (untold[tip].push(new WeakRef(target)) > MOST_UNTOLD) untold[tip].splice(0, MOST_UNTOLD / 2);
}

/** A proxy keeps the function's name, length and "[native code]". */
function watched<Method extends (...args: never[]) => unknown>(
  method: Method,
  onCall: (receiver: unknown, args: unknown[], result: unknown) => void,
): Method {
  return new Proxy(method, {
    apply(target, receiver, args) {
      const result = Reflect.apply(target, receiver, args);
      onCall(receiver, args, result);
      return result;
    },
  });
}

function tellInternals(): void {
  for (const [reference, before] of told) {
    const element = reference.deref();
    const internals = element && internalsOf.get(element);
    if (!element) told.delete(reference);
    if (!element?.isConnected || !internals?.role) continue;
    const detail = INTERNAL_STATES.map((property) => internals[property]);
    if (detail.join() !== before) element.dispatchEvent(new CustomEvent(DECLARES, { detail }));
    told.set(reference, detail.join());
  }
}

addEventListener(ASK, () => {
  for (const tip of [HOSTS, REACTS] as const) {
    untold[tip] = untold[tip].filter((reference) => {
      const element = reference.deref();
      if (element?.isConnected) element.dispatchEvent(new Event(tip));
      return element?.isConnected === false;
    });
  }
  tellInternals();
});

const { prototype: target } = EventTarget;
target.addEventListener = watched(target.addEventListener, (receiver, [type]) => {
  if (PRESSES.has(type as string)) note(REACTS, receiver);
});

const { prototype: element } = Element;
element.attachShadow = watched(element.attachShadow, (receiver) => note(HOSTS, receiver));

const { prototype: custom } = HTMLElement;
custom.attachInternals = watched(custom.attachInternals, (receiver, _, internals) => {
  internalsOf.set(receiver as Element, internals as ElementInternals);
  told.set(new WeakRef(receiver as Element), '');
});

for (const { prototype } of [HTMLElement, SVGElement]) {
  for (const property of ['onclick', 'onmousedown']) {
    const { set } = Object.getOwnPropertyDescriptor(prototype, property)!;
    const noting = watched(set!, (receiver, [handler]) => handler && note(REACTS, receiver));
    Object.defineProperty(prototype, property, { set: noting });
  }
}
