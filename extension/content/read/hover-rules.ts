/** A rule may also hide things while the pointer is away. */
const UNHOVERED = /:not\((?:[^()]*,\s*)?:hover[^()]*\)/g;

import { rootOf } from '../dom/flat-tree.ts';

/** Makes a test for whether some style rule shows an element while the pointer is near. */
export function createHoverRules(): (element: Element) => boolean {
  const known = new WeakMap<
    CSSStyleSheet,
    { rules: ArrayLike<CSSRule>; count: number; selector: string }
  >();

  function selectorOf(sheet: CSSStyleSheet): string {
    const cached = known.get(sheet);
    if (cached && cached.rules.length === cached.count) return cached.selector;
    const rules = readableRules(sheet);
    const selector = `:is(${revealing(rules, undefined).join()})`;
    known.set(sheet, { rules, count: rules.length, selector });
    return selector;
  }

  return (element) => {
    const { styleSheets, adoptedStyleSheets } = rootOf(element);
    return [...styleSheets, ...adoptedStyleSheets]
      .map(selectorOf)
      .some((selector) => selector !== ':is()' && element.matches(selector));
  };
}

function readableRules(sheet: CSSStyleSheet): ArrayLike<CSSRule> {
  try {
    return sheet.cssRules;
  } catch (error) {
    // The rules of a sheet from another origin are secret.
    if ((error as DOMException).name === 'SecurityError') return [];
    throw error;
  }
}

/** The selectors of the rules that show something on hover, as they read without the hover. */
function revealing(rules: ArrayLike<CSSRule>, outer: string | undefined): string[] {
  return Array.from(rules).flatMap((rule) => {
    const own = rule instanceof CSSStyleRule ? rule.selectorText : undefined;
    const selector = own && outer ? own.replaceAll('&', `:is(${outer})`) : (own ?? outer);
    const { cssRules, style } = rule as Partial<CSSStyleRule>;
    const nested = cssRules?.length ? revealing(cssRules, selector) : [];
    if (!selector?.includes(':hover') || !style) return nested;
    if (!(selector.search(UNHOVERED) < 0 ? shows(style) : hides(style))) return nested;
    // Split at commas that are outside brackets.
    const hovered = selector
      .split(/,(?![^(]*\))/)
      .filter((each) => each.includes(':hover') && CSS.supports(`selector(${each})`));
    return [
      ...nested,
      ...hovered.map((each) => {
        const underPointer = each.replace(/(?<!\\):hover/g, ':is(*)');
        return each.search(UNHOVERED) < 0 ? underPointer : `:is(${each}):not(${underPointer})`;
      }),
    ];
  });
}

const shows = ({ display, visibility, opacity }: CSSStyleDeclaration): boolean =>
  (display !== '' && display !== 'none') ||
  visibility === 'visible' ||
  (opacity !== '' && opacity !== '0');

const hides = ({ display, visibility, opacity }: CSSStyleDeclaration): boolean =>
  display === 'none' || visibility === 'hidden' || opacity === '0';
