import type { TextStyle } from '#vocabulary';

const BOLD_WEIGHT = 600;
const BULLETS = /^(disc|circle|square|".*")$/;

/** The styles of the text in an element, as they are drawn. `outer` are those of its parent. */
export function stylesOf(
  element: Element,
  drawn: CSSStyleDeclaration,
  outer: TextStyle[],
): TextStyle[] {
  const list = element.localName === 'li' ? listOf(element, drawn) : outer.find(isList);
  const styles: (TextStyle | false | undefined)[] = [
    Number(drawn.fontWeight) >= BOLD_WEIGHT && 'bold',
    drawn.fontStyle !== 'normal' && 'italic',
    // Unlike the font, an underline is not inherited, though it is drawn under all that is inside.
    (outer.includes('underline') || drawn.textDecorationLine.includes('underline')) && 'underline',
    list,
  ];
  return styles.filter((style) => typeof style === 'string');
}

const isList = (style: TextStyle): boolean => style === 'bullets' || style === 'numbers';

function listOf(item: Element, { listStyleType }: CSSStyleDeclaration): TextStyle {
  if (listStyleType !== 'none') return BULLETS.test(listStyleType) ? 'bullets' : 'numbers';
  // The editor draws markers of its own, whichever kind of list element holds the item.
  const counts = [item, item.firstElementChild].some(
    (part) => part && getComputedStyle(part, '::before').content.includes('counter'),
  );
  return counts ? 'numbers' : 'bullets';
}
