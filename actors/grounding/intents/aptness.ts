import { wordsOf } from '#contract';
import type { Control, IntentOf } from '#vocabulary';
import { labelTextOf } from '../fields/entry.ts';
import { isNumeric } from '../fields/number.ts';
import type { Query } from '../finding/query.ts';
import { amountIn, inDigits } from '../language/numbers.ts';
import { followsChips } from '../scene/chips.ts';
import { isField } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import { remember } from '../scene/tree.ts';
import { dateIn } from '../values/date.ts';
import { isProseField } from '../values/text.ts';
import { timeIn } from '../values/time.ts';
import { toggles } from './toggle.ts';

type Setting = IntentOf<'set'>;

/** How well a control would take this value, given in this way. */
export function aptness(intent: Setting, scene: Scene): Query['suits'] {
  const { value, verb } = intent;
  const hasNumber = /\d|max|min|half|full/i.test(inDigits(value.slice(0, 200)));
  const editsCells =
    verb === 'set' ||
    verb === 'type' ||
    (verb === 'imply' && amountIn(value.slice(0, 200)) !== undefined);
  const afterValue = intent.quoted
    ? undefined
    : / (?:as|in|into|for) (?:the|my) (?:\w+ )?(\w+)$/.exec(value)?.[1];
  return remember((control: Control): number => {
    if (control.role === 'button') {
      const opensList =
        control.expanded !== undefined || /[▾▼⌄]|\bdate\b/i.test(labelTextOf(control, scene));
      return opensList && verb !== 'type' && verb !== 'imply' ? 0.8 : 0;
    }
    if (control.role === 'cell') {
      if (!editsCells) return 0;
      // What a cell holds names its row, so with no column any cell of that row could be meant.
      const isAddressed = control.editable || scene.columnOf(control) !== undefined;
      return isAddressed &&
        !scene.descendants(control).some((each) => isField(each) || toggles(each))
        ? 0.95
        : 0;
    }
    if (!isField(control) || (verb === 'imply' && !isPlausible(intent, control, scene))) return 0;
    // The list of an open dropdown bears the name of its field.
    if (control.role === 'listbox' && scene.controls.some(({ popup }) => popup === control.id))
      return 0;
    if (isNumeric(control)) return verb === 'remove' ? 0 : hasNumber ? 1 : 0.9;
    // To add two to a small number is a sum, and not more text.
    if (verb === 'add' && /^\d{1,3}$/.test(control.value ?? '') && /^\d+$/.test(inDigits(value)))
      return control.role === 'textbox' && !control.multiline ? 0.9 : 1;
    // In "put Tom as the name", the last words say where, and are no part of the value.
    if (afterValue && scene.wordsOn(control).split(' ').includes(afterValue)) return 0.6;
    return verb === 'remove' && control.role === 'textbox' && !followsChips(control, scene) ? 0 : 1;
  });
}

/** With no verb, plain words are as likely to be talk as a value. */
function isPlausible({ value, target = '' }: Setting, field: Control, scene: Scene): boolean {
  // In "zip code 02139", "code" is the rest of the name.
  const [first = ''] = wordsOf(value);
  if (wordsOf(field.name).includes(first) && !wordsOf(target).includes(first)) return false;
  if (namesField(value, scene)) return false;
  // "Seats by two" and "seats under ten" do not say what the number is to be.
  const bound = / (by|under)$/i.exec(target)?.[1]?.toLowerCase();
  if (bound && isNumeric(field) && !wordsOf(field.name).includes(bound)) return false;
  if (isNumeric(field))
    return amountIn(value) !== undefined || /^(the )?(max|min)(imum)?$/i.test(value);
  if (field.format === 'time') return timeIn(value) !== undefined;
  if (field.format === 'date')
    return dateIn(value, { today: '2000-01-01', dayFirst: false }) !== undefined;
  const isAwaited = field.focused || scene.ancestors(field).some(({ role }) => role === 'dialog');
  const isLabelSaid =
    field.name.includes(' ') && target.toLowerCase().endsWith(field.name.toLowerCase());
  const isWholeName = wordsOf(scene.labelsOf(field)[0]?.text ?? '').every((word) =>
    wordsOf(target).includes(word),
  );
  const isNameOrAddress = /^\p{Lu}\S*( \S+){0,3}$|@|\b(dot|slash|spelled|spelt)\b/u.test(value);
  // In "the To port to Oban", the value begins after the last "to".
  if (/^\p{Ll}+ to /u.test(value)) return false;
  if (field.role === 'textbox' && /^(in|on|at) /.test(value) && !isLabelSaid) return false;
  if (field.role !== 'textbox') return value.split(' ').length <= 4 || /\d/.test(inDigits(value));
  return (
    isLabelSaid ||
    (isNameOrAddress &&
      (isWholeName || !/\d/.test(inDigits(value)) || !isProseField(field.name))) ||
    (isAwaited && !field.value && isWholeName) ||
    (/^[\d.]+$/.test(field.value ?? '') && amountIn(value) !== undefined) ||
    (/\d\W*\d|^\d/.test(inDigits(value)) && (isWholeName || !isProseField(field.name)))
  );
}

/** "First name Priya last name Nair" is not one long first name. */
export const namesField = (value: string, scene: Scene): boolean =>
  scene.controls.some((other) => {
    const label = isField(other) && scene.labelsOf(other)[0]?.text;
    return label && value.includes(` ${label.toLowerCase()} `);
  });
