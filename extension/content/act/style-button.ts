import type { Target, TextStyle } from '#vocabulary';
import { boxOf, isSpeck } from '../dom/box.ts';
import { ancestorsOf, descendantsOf } from '../dom/flat-tree.ts';
import { scopeOf } from '../index/scope.ts';
import type { Page } from '../page.ts';
import { isEditor } from '../read/role.ts';
import { flatten } from '../read/sight.ts';
import { survey } from '../read/survey.ts';

const NAMES: Partial<Record<TextStyle, RegExp>> = {
  bullets: /bullet|unordered/i,
  numbers: /number(ed|ing)|(?<!un)ordered/i,
};

/** The nearest toolbar button around an editor that is named for a style. */
export function styleButton(page: Page, editor: Target, style: TextStyle): Target | undefined {
  const node = page.ids.find(editor.id);
  for (const around of node ? ancestorsOf(node, 5) : []) {
    // Beyond another editor, a toolbar may be that one's.
    const parts = descendantsOf(around, 3000);
    if (!parts || parts.some((part) => part !== node && isEditor(part) && !isSpeck(boxOf(part))))
      break;
    const button = flatten(survey(page, scopeOf([around]))).find(
      ({ control: { role, name, hints = [], obstacle } }) =>
        /button|clickable|radio/.test(role) &&
        obstacle !== 'closed' &&
        [name, ...hints].some((text) => NAMES[style]?.test(text)),
    );
    if (button)
      return { id: page.ids.of(button.node), role: button.control.role, name: button.control.name };
  }
  return undefined;
}
