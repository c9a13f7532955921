import type { Control } from '#vocabulary';
import { find, leaders } from '../finding/find.ts';
import { clickOn } from '../moves.ts';
import { type Decision, make } from '../outcome.ts';
import { overlap } from '../scene/geometry.ts';
import { isPressable, isReachable } from '../scene/roles.ts';
import type { Entry } from './entry.ts';
import { summaryOf } from './options.ts';

export function removeChip(entry: Entry, option: string): Decision | undefined {
  const { field, situation } = entry;
  const { scene } = situation;
  const isInField = (control: Control): boolean =>
    scene.ancestors(control).includes(field) || overlap(control.box, field.box);
  const suits = (control: Control): number =>
    Number(
      isPressable(control) &&
        control.role !== 'option' &&
        isReachable(control) &&
        isInField(control),
    );
  const matches = ['remove', 'close', 'cancel'].flatMap((verb) =>
    find(situation, { words: `${verb} ${option}`, suits, noun: 'chip' }),
  );
  const [button] = leaders(matches);
  return (
    button &&
    make({
      purpose: 'finish',
      action: clickOn(button.control, scene),
      expect: { kind: 'chosen', id: field.id, option, is: false },
      summary: summaryOf(entry, option),
      subject: field.id,
    })
  );
}
