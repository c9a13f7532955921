import type { Control, IntentOf } from '#vocabulary';
import { enter } from '../fields/enter.ts';
import { fill } from '../fields/text.ts';
import { find, leaders } from '../finding/find.ts';
import { locate } from '../finding/locate.ts';
import { THRESHOLD } from '../finding/meaning.ts';
import type { Query } from '../finding/query.ts';
import { clickOn } from '../moves.ts';
import { type Decision, FIT, make, type Outcome, refuse } from '../outcome.ts';
import { overlap } from '../scene/geometry.ts';
import { isField, isPressable } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';
import { inCase } from '../values/text.ts';
import { locateBoth } from './pointer.ts';
import { turn } from './toggle.ts';

export const fieldCalled = (words: string): Query => ({
  words,
  suits: (control) => Number(isField(control) && control.role !== 'slider'),
  noun: 'field',
  implied: true,
  threshold: THRESHOLD.wish,
});

export function clear({ target }: IntentOf<'clear'>, situation: Situation): Outcome {
  const query = fieldCalled(target);
  const suits = (control: Control): number =>
    control.role === 'checkbox' && !situation.sense && !situation.scene.rowOf(control)
      ? 0.8
      : query.suits(control);
  return locate(situation, { ...query, suits }, (field) =>
    field.role === 'checkbox' ? turn(field, false, situation.scene) : emptied(field, situation),
  );
}

export function emptied(field: Control, situation: Situation): Decision {
  const { scene } = situation;
  const target = scene.targetOf(field);
  const goal = {
    purpose: 'finish',
    summary: `clear ${scene.nameOf(field)}`,
    subject: field.id,
  } as const;
  const [option] = field.chosen ?? [];
  if (field.settable)
    return make({
      ...goal,
      action: { kind: 'set', target, value: '' },
      expect: { kind: 'text', id: field.id, is: '', loosely: false },
    });
  if (option === undefined) return fill(field, '', situation);

  const expect = { kind: 'chosen', id: field.id, option, is: false } as const;
  if (field.options && field.multiple)
    return make({ ...goal, action: { kind: 'choose', target, options: [] }, expect });
  const suits = (control: Control): number =>
    Number(isPressable(control) && overlap(control.box, field.box));
  const [button] = leaders(find(situation, { words: 'clear', suits, noun: 'button' }));
  return button
    ? make({ ...goal, action: clickOn(button.control, scene), expect })
    : fill(field, '', situation);
}

export function copyInto(field: Control, source: Control, situation: Situation): Decision {
  const { scene } = situation;
  if (source.value === undefined) return refuse(`${scene.nameOf(source)} cannot be read.`);
  if (source.value === '')
    return refuse(`${scene.nameOf(source)} is empty, so there is nothing to copy.`);
  return enter({ field, value: source.value, quoted: true, verb: 'set', situation });
}

export function copy({ target, onto }: IntentOf<'copy'>, situation: Situation): Outcome {
  // In "copy the billing name to shipping", the second field is left to be understood.
  const noun = target.split(' ').at(-1) ?? '';
  const outcomes = [onto, `${onto} ${noun}`].map((words) =>
    locateBoth(situation, [fieldCalled(target), fieldCalled(words)], (source, field) =>
      copyInto(field, source, situation),
    ),
  );
  return outcomes.find(({ fit }) => fit > 0) ?? outcomes[0]!;
}

export function recase({ target, to }: IntentOf<'recase'>, situation: Situation): Outcome {
  const query = fieldCalled(target);
  // Filling a rich editor would lose its formatting.
  const suits = (control: Control): number =>
    control.format === 'rich' ? 0 : query.suits(control);
  const found = locate(situation, { ...query, suits, threshold: undefined }, (field) =>
    field.value
      ? fill(field, inCase(field.value, to), situation)
      : refuse(`${situation.scene.nameOf(field)} has no text that can be read.`),
  );
  // With nothing selected in a one-line field, "it" is the field and not its last word.
  const { multiline, selection: [start, end] = [0, 0] } = situation.scene.focused ?? {};
  const isWholeField =
    target.toLowerCase() === 'it' && found.fit > 0 && !multiline && start === end;
  return isWholeField ? { ...found, fit: FIT.certain + 0.01 } : found;
}
