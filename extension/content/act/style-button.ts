import type { Target, TextStyle } from '#vocabulary';
import { ancestorsOf, descendantsOf } from '../dom/flat-tree.ts';
import { scopeOf } from '../index/scope.ts';
import type { Page } from '../page.ts';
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
    if (!descendantsOf(around, 3000)) break;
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
