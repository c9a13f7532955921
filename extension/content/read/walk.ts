import type { Role } from '#vocabulary';
import { hasArea, intersection } from '../../geometry.ts';
import { boxOf } from '../dom/box.ts';
import { childrenOf, descendantsOf, isElement, isText } from '../dom/flat-tree.ts';
import { OPERABLE, UNDRAWN } from '../dom/selectors.ts';
import { isBlank, isLigature } from '../dom/text.ts';
import { LARGEST_ROW } from '../index/scope.ts';
import { classify, type Kind } from './classify.ts';
import { invitesPress } from './clickable.ts';
import { describe } from './describe.ts';
import { NATIVE_FIELDS, reveal } from './reveal.ts';
import { CONTAINERS, declaredRole, FIELDS, isEditor } from './role.ts';
import type { Setting, Sight, Spot, Survey } from './sight.ts';
import { joinRuns, textSight } from './text-runs.ts';

const LEAVES = new Set([...NATIVE_FIELDS, 'iframe', 'frame', 'img', 'canvas', 'video']);
const FEW = 12;

/** The controls that an element makes or holds, in reading order. */
export function walk(survey: Survey, element: Element, outer: Setting): Sight[] {
  if (UNDRAWN.has(element.localName) || isStroke(survey, element)) return [];
  const spot: Spot = { element, style: getComputedStyle(element), box: boxOf(element) };
  const declared = declaredRole(element);
  const shown = reveal(survey.page, spot, declared, outer);
  if (!shown) return [];

  const { setting, face } = shown;
  const kind =
    setting.backstage && !declared ? undefined : classify(survey, spot, declared, setting);
  const inner = innerSetting(survey, spot, kind?.role, setting);
  const children = isLeaf(spot, kind) ? [] : walkChildren(survey, spot, kind?.role, inner);
  return kind ? describe(survey, { ...spot, ...kind, face, setting }, children) : children;
}

/** A chart has thousands of shapes, and only those that say so are controls. */
const isStroke = ({ page }: Survey, element: Element): boolean =>
  element instanceof SVGGeometryElement &&
  !element.firstChild &&
  !element.matches('[role],[tabindex],[aria-label]') &&
  !page.index.reacts(element);

function innerSetting(survey: Survey, spot: Spot, role: Role | undefined, own: Setting): Setting {
  const { element, style, box } = spot;
  const clips =
    style.overflow !== 'visible' && element !== document.body && hasArea(box) && !own.backstage;
  const clip = clips ? intersection(own.clip, box) : own.clip;
  const isRecord = role === 'row' || (role !== undefined && !CONTAINERS.has(role));
  return {
    whole:
      own.whole ||
      survey.scope?.wanted.has(element) === true ||
      (isRecord && descendantsOf(element, LARGEST_ROW) !== undefined),
    clip,
    positionedClip: style.position === 'static' ? own.positionedClip : clip,
    veil: own.veil,
    backstage: own.backstage,
    owner: role ? (CONTAINERS.has(role) ? undefined : role) : own.owner,
    inRow: own.inRow || (role === 'row' && element.matches('tr,[role=row]')),
    pointer: invitesPress(style.cursor),
    invisible: style.visibility !== 'visible',
    disabled: own.disabled || (role !== 'treeitem' && element.ariaDisabled === 'true'),
  };
}

function isLeaf({ element, box }: Spot, kind: Kind | undefined): boolean {
  if (LEAVES.has(element.localName)) return true;
  if (element.localName === 'svg') return box[2] < 64;
  if (element.localName === 'button' || kind?.role === 'link') {
    return !element.firstElementChild || !element.querySelector(OPERABLE);
  }
  return FIELDS.has(kind?.role) && isEditor(element);
}

function walkChildren(survey: Survey, spot: Spot, role: Role | undefined, inner: Setting): Sight[] {
  const { element, style } = spot;
  const summary = element.matches('details:not([open])') && element.querySelector('summary');
  const shut: Setting = summary
    ? { ...inner, veil: { obstacle: 'closed', opener: summary } }
    : inner;
  const readsText = !inner.owner && (!inner.invisible || inner.veil !== undefined);

  const sights: Sight[] = [];
  let hasText = false;
  for (const child of inner.whole ? childrenOf(element) : childrenInScope(survey, element)) {
    if (isElement(child)) {
      for (const sight of walk(survey, child, child === summary ? inner : shut)) sights.push(sight);
    } else if (readsText && isText(child) && !isBlank(child) && !isLigature(child.data, element)) {
      hasText = true;
      sights.push(...textSight(child, shut));
    }
  }

  const merged = hasText ? joinRuns(sights) : sights;
  const flows = style.display === 'inline' || style.display === 'contents';
  if (!flows) for (const sight of merged) sight.inline = false;
  // Scripts replace text nodes freely, so text that is all of an element is known by the element.
  const [only] = merged;
  if (only && merged.length === 1 && isText(only.node) && !role && style.display !== 'contents') {
    only.node = element;
  }
  return merged;
}

function childrenInScope({ scope }: Survey, element: Element): Element[] {
  const precedes = (a: Node, b: Node): number =>
    a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
  const leading = scope?.ways.get(element) ?? new Set();
  // Comparing two siblings walks between them, so many are better picked out in one pass.
  if (leading.size <= FEW) return [...leading].sort(precedes);
  return childrenOf(element).filter((child) => leading.has(child as Element)) as Element[];
}
