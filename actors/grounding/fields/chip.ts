import { wordsOf } from '#contract';
import type { Control } from '#vocabulary';
import { find, leaders } from '../finding/find.ts';
import type { Match } from '../finding/query.ts';
import { clickOn, pressOn } from '../moves.ts';
import { type Decision, make, refuse } from '../outcome.ts';
import { isChipButton, leadsUpTo } from '../scene/chips.ts';
import { overlap } from '../scene/geometry.ts';
import { isPressable, isReachable } from '../scene/roles.ts';
import type { Entry } from './entry.ts';
import { holds, summaryOf } from './options.ts';
import { optionsOf } from './popup.ts';
import { quote } from './text.ts';

export function removeChip(entry: Entry, option: string): Decision | undefined {
  const { field, situation } = entry;
  const { scene } = situation;
  const isInField = (control: Control): boolean =>
    scene.ancestors(control).includes(field) ||
    overlap(control.box, field.box) ||
    (isChipButton(control, scene) && leadsUpTo(control, field, Infinity));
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
  const [button, ...tied] = leaders(matches);
  const isRival = ({ control }: Match): boolean =>
    control.role === button?.control.role &&
    [control, button.control].every(({ name }) => /\p{L} \p{L}/u.test(name)) &&
    control.name !== button.control.name;
  if (tied.some(isRival))
    return refuse(`${quote(option)} fits more than one in ${scene.nameOf(field)}. Say all of it.`);
  return (
    button &&
    make({
      purpose: 'finish',
      action: clickOn(button.control, scene),
      expect: holds(field, option)
        ? { kind: 'chosen', id: field.id, option, is: false }
        : { kind: 'gone', id: button.control.id },
      summary: summaryOf(entry, option),
      subject: field.id,
    })
  );
}

/** A text field that turns what is entered into one more chip. */
export function addChip(entry: Entry): Decision {
  const { field, value, situation } = entry;
  const { scene, trail } = situation;
  const move = { summary: `add ${quote(value)} to ${scene.nameOf(field)}`, subject: field.id };
  if (trail.some(({ subject }) => subject === field.id)) {
    const offered = optionsOf(entry).find(
      ({ role, name }) => role === 'option' && wordsOf(name).join() === wordsOf(value).join(),
    );
    if (offered)
      return make({
        ...move,
        purpose: 'finish',
        action: clickOn(offered, scene),
        expect: { kind: 'reaction', id: offered.id },
      });
    const expect = { kind: 'appears', text: value, as: 'anything' } as const;
    return make({ ...move, purpose: 'finish', action: pressOn(field, ['Enter'], scene), expect });
  }
  return make({
    ...move,
    purpose: 'approach',
    action: { kind: 'fill', target: scene.targetOf(field), text: value },
    // It may offer the value a moment later, and take only what it offers.
    expect: { kind: 'appears', text: value, as: 'option' },
    commits: true,
  });
}
