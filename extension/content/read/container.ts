import { ancestorsOf, descendantsOf, holds } from '../dom/flat-tree.ts';
import { BUTTON, FIELD, HEADING, OPERABLE, TOGGLE } from '../dom/selectors.ts';
import { firstText, hasOwnText, hasWords, textOf, tidy } from '../dom/text.ts';
import { partsOfRow } from '../dom/row-parts.ts';
import { isSecure } from '../dom/secure.ts';
import { isTextInput } from './role.ts';
import type { Spot, Survey } from './sight.ts';

const LARGEST_CARD = 80;
/** The share of their kinds of parts that two cards must have in common. */
const LIKENESS = 0.6;
const LONGEST_TITLE = 60;
const NESTED = 'ul,ol,table,[role=group],[role=list],[role=menu],[role=listbox]';

/** What a record says of itself: not its buttons, which all its fellows have too. */
export function recordText(element: Element): string {
  const texts = partsOfRow(element).map((each) =>
    textOf(each, (part) => part.matches(`${BUTTON},${NESTED}`)),
  );
  const term = element.localName === 'dd' ? element.previousElementSibling : null;
  const text = tidy([term?.localName === 'dt' ? textOf(term) : '', ...texts].join(' '));
  if (text) return text;
  const fields = [...element.querySelectorAll('input:not([type=password],[type=hidden])')];
  const values = fields.filter(isTextInput).filter((field) => !isSecure(field));
  return tidy(values.map(({ value }) => value).join(' ')) || textOf(element);
}

/** One of several like things, each with some text and more to it than that. */
export function isCard({ element, style }: Spot): boolean {
  const fellows = [element.previousElementSibling, element.nextElementSibling].filter(
    (other): other is Element =>
      other?.localName === element.localName && other.classList[0] === element.classList[0],
  );
  if (fellows.length === 0 || style.display === 'inline' || hasOwnText(element)) return false;
  const parts = descendantsOf(element, LARGEST_CARD);
  // What holds things to be dragged is a column for them.
  if (
    !parts ||
    parts.some(
      (part) =>
        part.matches('div[draggable=true],li[draggable=true]') && hasWords(part.textContent),
    )
  )
    return false;

  const operable = parts.filter((part) => part.matches(OPERABLE));
  const texts = [element, ...parts].filter(
    (part) => hasOwnText(part) && !part.closest(`${BUTTON},label[for],select`),
  );
  const isForm = operable.some((part) => part.matches(FIELD) && !part.matches(TOGGLE));
  const hasButton = operable.some((part) => part.matches(BUTTON));
  if (texts.length === 0 || texts.length + operable.length < 2) return false;
  // A caption with its field, or a link with its text, is one thing and no record.
  if (operable.length === 1 && texts.length === 1 && !hasButton) return false;
  if (isForm && (!hasButton || parts.some((part) => part.matches('label[for],legend'))))
    return false;

  const kinds = kindsOf(parts);
  return fellows.some((other) => {
    const theirs = kindsOf(descendantsOf(other, LARGEST_CARD) ?? []);
    return kinds.intersection(theirs).size >= kinds.union(theirs).size * LIKENESS;
  });
}

const kindsOf = (parts: Element[]): Set<string> =>
  new Set(parts.map((part) => `${part.localName}.${part.classList[0] ?? ''}`));

export const levelOf = (heading: Element): number =>
  Number(heading.ariaLevel ?? /^h(\d)$/.exec(heading.localName)?.[1]) || 2;

/** The heading with which an element begins, if it heads all of it. */
function leadingHeading(element: Element): Element | undefined {
  const text = firstText(element);
  const heading =
    text && ancestorsOf(text, 5).find((up) => up.matches(`${HEADING},legend,caption`));
  if (!heading || heading === element || !holds(element, heading)) return undefined;
  if (!heading.matches(HEADING)) return heading.parentElement === element ? heading : undefined;

  const level = levelOf(heading);
  const peers = `h1,h2,h3,h4,h5,h6`.slice(0, level * 3 - 1);
  const first = element.querySelector(peers);
  const rival = first !== heading ? first : element.querySelectorAll(peers)[1];
  return rival && rival.checkVisibility() ? undefined : heading;
}

/** The first line of a box, if it is short and stands out as a title does. */
function leadingTitle({ element, style }: Spot): Element | undefined {
  const text = firstText(element);
  const title = text && ancestorsOf(text, 1)[0];
  if (!title || title === element || text.data.trim().length > LONGEST_TITLE) return undefined;
  if (title.closest(`${OPERABLE},${HEADING},label,th,[role=columnheader]`)) return undefined;
  // The first line of the first of several like things is that one's title.
  const branch = [title, ...ancestorsOf(title, 6)].find((up) => up.parentElement === element);
  const isRepeated = branch?.className && branch.className === branch.nextElementSibling?.className;
  if (isRepeated) return undefined;
  const own = getComputedStyle(title);
  if (own.cursor === 'pointer') return undefined;
  const larger = Number.parseFloat(own.fontSize) > Number.parseFloat(style.fontSize);
  return larger || Number(own.fontWeight) > Number(style.fontWeight) ? title : undefined;
}

/** What names a container that has no label: its heading or, in a drawn box, its title. */
export function claimTitle(survey: Survey, spot: Spot, declared: boolean): Element | undefined {
  const { element, style, box } = spot;
  if (!declared && (element === document.body || style.display === 'inline')) return undefined;
  const framed = (): boolean =>
    box[3] > 60 &&
    (style.boxShadow !== 'none' ||
      style.borderLeftWidth !== '0px' ||
      style.backgroundColor !== 'rgba(0, 0, 0, 0)');
  const title = leadingHeading(element) ?? (declared || framed() ? leadingTitle(spot) : undefined);
  if (!title || (!declared && survey.claimed.has(title))) return undefined;
  survey.claimed.add(title);
  return title;
}
