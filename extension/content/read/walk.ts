import type { Role } from '#vocabulary';
import { hasArea, intersection, overlaps, union } from '../../geometry.ts';
import { boxOf, isSpeck } from '../dom/box.ts';
import { childrenOf, descendantsOf, isElement, isText } from '../dom/flat-tree.ts';
import { OPERABLE, UNDRAWN } from '../dom/selectors.ts';
import { isBlank, isLigature, tidy } from '../dom/text.ts';
import { LARGEST_ROW } from '../index/scope.ts';
import { classify, type Kind } from './classify.ts';
import { invitesPress } from './clickable.ts';
import { hidingOf, veilOf } from './concealment.ts';
import { describe } from './describe.ts';
import { standIn } from './face.ts';
import { CONTAINERS, declaredRole, FIELDS, isEditor } from './role.ts';
import type { Setting, Sight, Spot, Survey } from './sight.ts';

const NATIVE_FIELDS = new Set(['input', 'select', 'textarea']);
const LEAVES = new Set([...NATIVE_FIELDS, 'iframe', 'frame', 'img', 'canvas', 'video']);

/** The controls that an element makes or holds, in reading order. */
export function walk(survey: Survey, element: Element, outer: Setting): Sight[] {
  if (UNDRAWN.has(element.localName)) return [];
  const spot: Spot = { element, style: getComputedStyle(element), box: boxOf(element) };
  const declared = declaredRole(element);
  const shown = reveal(survey, spot, declared, outer);
  if (!shown) return [];

  const { setting, face } = shown;
  const kind = classify(survey, spot, declared, setting);
  const inner = innerSetting(survey, spot, kind?.role, setting);
  const children = isLeaf(spot, kind) ? [] : walkChildren(survey, spot, kind?.role, inner);
  return kind ? describe(survey, { ...spot, ...kind, face, setting }, children) : children;
}

/** Nothing if the element is hidden for good. */
function reveal(
  { page }: Survey,
  spot: Spot,
  role: Role | undefined,
  outer: Setting,
): { setting: Setting; face: Element } | undefined {
  const { element, style, box } = spot;
  const hiding = hidingOf(spot, outer);
  const clip = clipFor(style.position, outer);
  let setting = clip === outer.clip ? outer : { ...outer, clip };
  if (element.hasAttribute('inert') && !outer.veil)
    setting = { ...setting, veil: { obstacle: 'modal' } };

  if (role && NATIVE_FIELDS.has(element.localName)) {
    if (element.matches('[type=hidden]')) return undefined;
    const unseen = hiding ?? (!outer.veil && Math.min(box[2], box[3]) <= 3);
    const face = unseen ? standIn(page, spot, role, hiding) : element;
    if (face) return { setting, face };
    if (!hiding || (hiding === 'removed' && !page.showsOnHover(element))) return undefined;
  }
  if (!hiding) return { setting, face: element };

  const closedAlready = outer.veil?.obstacle === 'closed' && CONTAINERS.has(role);
  const veil = veilOf(page, spot, hiding) ?? (closedAlready ? outer.veil : undefined);
  if (veil) {
    const nested = veil.obstacle === 'hover' && outer.veil ? outer.veil : veil;
    return { setting: { ...setting, veil: nested }, face: element };
  }
  // Many pages fade things in as they are scrolled to.
  const awaitsScroll =
    hiding === 'transparent' && style.position === 'static' && !overlaps(box, clip);
  // What is inside an invisible element may be visible again.
  const mayShowParts = hiding === 'invisible' && element.childElementCount > 0;
  return awaitsScroll || mayShowParts ? { setting, face: element } : undefined;
}

function clipFor(position: string, outer: Setting): Setting['clip'] {
  if (position === 'fixed') return [0, 0, innerWidth, innerHeight];
  return position === 'absolute' ? outer.positionedClip : outer.clip;
}

function innerSetting(survey: Survey, spot: Spot, role: Role | undefined, own: Setting): Setting {
  const { element, style, box } = spot;
  const clips = style.overflow !== 'visible' && element !== document.body && hasArea(box);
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
  if (kind?.role === 'button' || kind?.role === 'link') {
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
      const isExtra = !inner.whole && !survey.scope?.ways.get(element)?.has(child);
      const setting = child === summary ? inner : shut;
      for (const sight of walk(survey, child, isExtra ? { ...setting, whole: true } : setting)) {
        sights.push(sight);
      }
    } else if (readsText && isText(child) && !isBlank(child) && !isLigature(child.data, element)) {
      hasText = true;
      sights.push(...textSight(child, shut));
    }
  }

  const merged = hasText
    ? joinRuns(sights).filter((run) => !/^[.,;:|·•()]+$/.test(run.control.name) || !run.inline)
    : sights;
  const flows = style.display === 'inline' || style.display === 'contents';
  if (!flows) for (const sight of merged) sight.inline = false;
  // Scripts replace text nodes freely, so text that is all of an element is known by the element.
  const [only] = merged;
  if (only && merged.length === 1 && isText(only.node) && !role && style.display !== 'contents') {
    only.node = element;
  }
  return merged;
}

/** The children that lead to what is wanted, each with the heading above it. */
function childrenInScope({ scope }: Survey, element: Element): Element[] {
  const leading = scope?.ways.get(element);
  if (!leading || !scope) return [];
  if (leading.size === 1 && scope.bare) return [...leading];

  const children: Element[] = [];
  let heading: Element | undefined;
  for (const child of childrenOf(element)) {
    if (leading.has(child as Element)) {
      children.push(...(heading ? [heading] : []), child as Element);
      heading = undefined;
    } else if (child instanceof HTMLHeadingElement) heading = child;
  }
  return children;
}

function textSight(node: Text, { veil, clip }: Setting): Sight[] {
  const box = boxOf(node);
  const name = tidy(node.data);
  if (!name || (!veil && isSpeck(box))) return [];
  const obstacle = veil?.obstacle ?? (overlaps(box, clip) ? undefined : 'offscreen');
  const opener = veil?.obstacle === 'closed' ? veil.opener : undefined;
  const control = { id: '', role: 'text', name, box, obstacle } as const;
  return [{ node, face: node, control, children: [], opener, inline: true }];
}

/** Makes one text of a sentence that tags have cut into pieces. */
function joinRuns(sights: Sight[]): Sight[] {
  const runs: Sight[] = [];
  for (const sight of sights) {
    const last = runs.at(-1);
    if (!last?.inline || !sight.inline) {
      runs.push(sight);
      continue;
    }
    const [before, after] = [last.control, sight.control];
    const touching = Math.abs(before.box[0] + before.box[2] - after.box[0]) < 2;
    const spaced = /\s$/.test(last.face.textContent!) || /^\s/.test(sight.face.textContent!);
    before.name = tidy(before.name + (touching && !spaced ? '' : ' ') + after.name);
    before.box = union(before.box, after.box);
    last.face = sight.face;
  }
  return runs;
}
