import { rootOf } from '../dom/flat-tree.ts';

/** Makes a test for whether some style rule shows an element while the pointer is near. */
export function createHoverRules(): (element: Element) => boolean {
  const known = new WeakMap<CSSStyleSheet, { rules: number; selectors: string[] }>();

  function selectorsOf(sheet: CSSStyleSheet): string[] {
    const rules = readableRules(sheet);
    const cached = known.get(sheet);
    if (cached?.rules === rules.length) return cached.selectors;
    const selectors = revealing(rules, undefined).filter((each) =>
      CSS.supports(`selector(${each})`),
    );
    known.set(sheet, { rules: rules.length, selectors });
    return selectors;
  }

  return (element) => {
    const { styleSheets, adoptedStyleSheets } = rootOf(element);
    return [...styleSheets, ...adoptedStyleSheets]
      .flatMap(selectorsOf)
      .some((selector) => element.matches(selector));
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
    if (!selector?.includes(':hover') || !style || !shows(style)) return nested;
    // Split at commas that are outside brackets.
    const hovered = selector.split(/,(?![^(]*\))/).filter((each) => each.includes(':hover'));
    return [...nested, ...hovered.map((each) => each.replace(/(?<!\\):hover/g, ':is(*)'))];
  });
}

const shows = ({ display, visibility, opacity }: CSSStyleDeclaration): boolean =>
  (display !== '' && display !== 'none') ||
  visibility === 'visible' ||
  (opacity !== '' && opacity !== '0');
