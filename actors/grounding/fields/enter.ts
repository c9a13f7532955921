import { inDigits } from '../language/numbers.ts';
import type { Decision } from '../outcome.ts';
import { followsChips } from '../scene/chips.ts';
import { editCell } from './cell.ts';
import { addChip, removeChip } from './chip.ts';
import { enterDate, takesDate } from './date.ts';
import { chooseFromDropdown } from './dropdown.ts';
import type { Entry } from './entry.ts';
import { enterNumber, isNumeric, isRecount } from './number.ts';
import { chooseNative } from './options.ts';
import { hasSteppers } from './stepper.ts';
import { enterText } from './text.ts';

/** The next move in giving a field a value, in whichever way that kind of field takes one. */
export function enter(entry: Entry): Decision {
  const { field, verb } = entry;
  if (field.role === 'cell') return editCell(entry, enter);
  if (field.options) return chooseNative(entry).decision;
  if (isNumeric(field) || hasSteppers(field, entry.situation.scene) || isRecount(entry))
    return enterNumber(entry);
  if (takesDate(entry)) return enterDate(entry);
  const { scene } = entry.situation;
  if (verb === 'add' && followsChips(field, scene)) return addChip(entry);
  const chip = verb === 'remove' && !field.chosen?.length && removeChip(entry, entry.value);
  if (chip) return chip;
  // An app's combo box that can be typed in takes any text.
  const isFree = entry.situation.observation.surface === 'desktop' && verb !== 'choose';
  if (isFree && field.editable) return enterText(entry);
  const isTyped =
    field.editable &&
    (verb === 'type' || (field.format === 'search' && verb !== 'choose' && !field.chosen));
  // A field that asks for a choice has a list, though it may not say so.
  const asksForChoice =
    field.hints?.some((hint) => /^(please )?(choose|select|pick)\b/i.test(hint)) &&
    !field.multiline &&
    !/\d/.test(inDigits(entry.value));
  if (
    isTyped ||
    (field.role === 'textbox' && field.editable && verb !== 'choose' && !asksForChoice)
  )
    return enterText(entry);
  if (field.role === 'textbox' && field.editable)
    return chooseFromDropdown({ ...entry, verb: 'set' });
  return chooseFromDropdown(entry);
}
