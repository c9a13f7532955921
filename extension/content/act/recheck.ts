import type { Role, Target } from '#vocabulary';
import { Refusal, stale } from '../../refusal.ts';
import { ancestorsOf, descendantsOf, elementOf } from '../dom/flat-tree.ts';
import { firstPart, LARGEST_ROW, scopeOf } from '../index/scope.ts';
import type { Page } from '../page.ts';
import { recordText } from '../read/container.ts';
import { CONTAINERS } from '../read/role.ts';
import { flatten, type Sight } from '../read/sight.ts';
import { survey } from '../read/survey.ts';

/** Roles that are judged from an element's surroundings, which a recheck does not read. */
const INFERRED = new Set<Role>(['clickable', 'option', 'menuitem', 'text', 'heading', 'image']);

export const called = ({ name, role }: Target): string => (name ? `“${name}”` : `The ${role}`);

/** Reads the target again, and refuses unless it is still the control that was observed. */
export function recheck(page: Page, target: Target): Sight {
  const it = called(target);
  const node = page.ids.find(target.id);
  if (!node) throw stale(`${it} is no longer there.`);
  page.index.refresh();
  const sight = resight(page, node, target);
  if (!sight) throw stale(`${it} is no longer shown.`);

  const { role, name, disabled, obstacle } = sight.control;
  const inferred = INFERRED.has(role) && INFERRED.has(target.role);
  const same =
    (CONTAINERS.has(role) && CONTAINERS.has(target.role) && target.role !== 'row') ||
    ((role === target.role || inferred) && (name === target.name || node === document.body));
  if (!same) throw stale(`${it} has changed.`);
  if (target.row !== undefined && !isInRow(node, target.row)) {
    throw stale(`${it} now belongs to another row.`);
  }
  if (disabled) throw new Refusal(`${it} is disabled.`);
  if (obstacle === 'closed') throw stale(`${it} is no longer shown.`);
  if (obstacle === 'modal') throw new Refusal(`${it} is behind a dialog.`);
  return sight;
}

function resight(page: Page, node: Node, { name }: Target): Sight | undefined {
  const element = elementOf(node);
  const read = (wanted: Element): Sight | undefined => {
    // Of a large pane it is enough to read how it begins.
    const scope = scopeOf(firstPart(wanted, LARGEST_ROW));
    return flatten(survey(page, scope)).find((sight) => sight.node === node);
  };
  if (element === document.documentElement) return survey(page, scopeOf([]));
  const alone = read(element);
  if (alone?.control.name === name) return alone;
  // A chip's button, or a sentence in pieces, has its name from what is around it.
  const around = ancestorsOf(element, 6).findLast(
    (up) => up !== document.documentElement && descendantsOf(up, LARGEST_ROW),
  );
  return (around && read(around)) ?? alone;
}

const isInRow = (node: Node, name: string): boolean =>
  [elementOf(node), ...ancestorsOf(node, 16)].some((up) => recordText(up) === name);
