import { elementAt, shadowOf } from '../dom/flat-tree.ts';

const PRESS = [
  'pointerdown',
  'mousedown',
  'pointerup',
  'mouseup',
  'click',
  'auxclick',
  'dblclick',
  'contextmenu',
];
const TYPING = ['keydown', 'beforeinput', 'keyup'];
/** A guard that nobody lifts must not swallow the user's own input. */
const LONGEST_WATCH_MS = 1500;

/**
 * Closes the gap between the last check and the input's arrival. If the first event is about to
 * reach anything but the target, it and the rest are swallowed before the page hears of them.
 */
export interface Guard {
  press(accepts: (hit: Element) => boolean): void;
  typing(hasFocus: () => boolean): void;
  /** True once the pointer has moved in this frame since a press was guarded. */
  felt(): boolean;
  /** Has an imitated event guarded like a real one. */
  admit(event: Event): Event;
  /** True if input was swallowed. */
  lift(): boolean;
}

interface Watch {
  types: string[];
  accepts(event: Event): boolean;
  until: number;
  missed?: boolean;
  felt?: boolean;
}

export function createGuard(): Guard {
  const admitted = new WeakSet<Event>();
  const isInput = (event: Event): boolean => event.isTrusted || admitted.has(event);
  let watch: Watch | undefined;

  function intercept(event: Event): void {
    if (!watch?.types.includes(event.type) || !isInput(event)) return;
    if (event.timeStamp > watch.until) return;
    watch.missed ??= !watch.accepts(event);
    if (!watch.missed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function feel(event: Event): void {
    if (watch?.types === PRESS && isInput(event)) watch.felt = true;
  }

  function start(types: string[], accepts: Watch['accepts']): void {
    // Again each time, because `document.open()` removes listeners.
    listen();
    addEventListener('pointermove', feel, true);
    watch = { types, accepts, until: performance.now() + LONGEST_WATCH_MS };
  }

  function listen(): void {
    for (const type of [...PRESS, ...TYPING]) addEventListener(type, intercept, true);
  }

  // Before the page's scripts run, so that these listeners are the first.
  listen();
  return {
    press: (accepts) => start(PRESS, (event) => accepts(hitBy(event as MouseEvent))),
    typing: (hasFocus) => start(TYPING, hasFocus),
    felt: () => watch?.felt === true,
    admit(event) {
      admitted.add(event);
      return event;
    },
    lift() {
      removeEventListener('pointermove', feel, true);
      const missed = watch?.missed ?? false;
      watch = undefined;
      return missed;
    },
  };
}

function hitBy(event: MouseEvent): Element {
  const hit = event.composedPath()[0] as Element;
  return shadowOf(hit) ? (elementAt(event.clientX, event.clientY) ?? hit) : hit;
}
