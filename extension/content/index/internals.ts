import { INTERNAL_STATES } from '../tips.ts';

/**
 * Shows what a custom element declares through `ElementInternals` as if it had the attributes. The
 * properties are set on this world's view of the element, so the page does not see them.
 */
export function adoptInternals({ target, detail }: CustomEvent<unknown>): void {
  const element = target as Element;
  for (const [at, property] of INTERNAL_STATES.entries()) {
    const declared: unknown = Array.isArray(detail) ? detail[at] : undefined;
    const own = (): unknown => Reflect.get(Element.prototype, property, element);
    const get = (): unknown => own() ?? (typeof declared === 'string' ? declared : null);
    Object.defineProperty(element, property, { get, configurable: true });
  }
}
