// Runs in the page's own world, before its scripts, and has no access to the extension. It notes the
// elements that are given a click handler or a shadow root, and points them out when asked.
import { ASK, HOSTS, REACTS } from './tips.ts';

const PRESSES = new Set(['click', 'dblclick', 'mousedown', 'mouseup', 'pointerdown', 'pointerup']);
const MOST_UNTOLD = 50_000;

const untold = { [REACTS]: [] as WeakRef<Element>[], [HOSTS]: [] as WeakRef<Element>[] };

function note(tip: keyof typeof untold, target: unknown): void {
  if (!(target instanceof Element) || target instanceof HTMLButtonElement) return;
  if (untold[tip].push(new WeakRef(target)) > MOST_UNTOLD) untold[tip].splice(0, MOST_UNTOLD / 2);
}

/** A proxy keeps the function's name, length and "[native code]". */
function watched<Method extends (...args: never[]) => unknown>(
  method: Method,
  onCall: (receiver: unknown, args: unknown[]) => void,
): Method {
  return new Proxy(method, {
    apply(target, receiver, args) {
      onCall(receiver, args);
      return Reflect.apply(target, receiver, args);
    },
  });
}

addEventListener(ASK, () => {
  for (const tip of [HOSTS, REACTS] as const) {
    untold[tip] = untold[tip].filter((reference) => {
      const element = reference.deref();
      if (element?.isConnected) element.dispatchEvent(new Event(tip));
      return element?.isConnected === false;
    });
  }
});

const { prototype: target } = EventTarget;
target.addEventListener = watched(target.addEventListener, (receiver, [type]) => {
  if (PRESSES.has(type as string)) note(REACTS, receiver);
});

const { prototype: element } = Element;
element.attachShadow = watched(element.attachShadow, (receiver) => note(HOSTS, receiver));

for (const { prototype } of [HTMLElement, SVGElement]) {
  for (const property of ['onclick', 'onmousedown']) {
    const { set } = Object.getOwnPropertyDescriptor(prototype, property)!;
    const noting = watched(set!, (receiver, [handler]) => handler && note(REACTS, receiver));
    Object.defineProperty(prototype, property, { set: noting });
  }
}
