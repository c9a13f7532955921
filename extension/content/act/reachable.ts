import type { Target } from '#vocabulary';
import { Refusal } from '../../refusal.ts';
import { KEY } from '../index/keys.ts';
import { elementOf } from '../dom/flat-tree.ts';
import { firstPart, LARGEST_ROW, scopeOf } from '../index/scope.ts';
import type { Page } from '../page.ts';
import { markModal, stackAtMiddle } from '../read/modal.ts';
import { flatten, type Sight } from '../read/sight.ts';
import { survey } from '../read/survey.ts';
import { called, recheck } from './recheck.ts';

/** The recheck for actions that use no pointer, and so have no hit test to find a dialog by. */
export function reachable(page: Page, target: Target): Sight {
  const sight = recheck(page, target);
  const layers = [...page.index.lexicon.having(KEY.layer)].filter((layer) =>
    layer.checkVisibility(),
  );
  const parts = [elementOf(sight.node), ...layers].flatMap((each) => firstPart(each, LARGEST_ROW));
  const root = survey(page, scopeOf(parts));
  markModal(root, stackAtMiddle());
  if (
    flatten(root).some(({ node, control }) => node === sight.node && control.obstacle === 'modal')
  ) {
    throw new Refusal(`${called(target)} is behind a dialog.`);
  }
  return sight;
}
