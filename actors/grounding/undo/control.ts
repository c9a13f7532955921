import { choiceOf, valueOf } from '#contract';
import type { ChangeOf, Control } from '#vocabulary';
import { enter } from '../fields/enter.ts';
import { fill } from '../fields/text.ts';
import { emptied } from '../intents/field-text.ts';
import { turn, unfold } from '../intents/toggle.ts';
import { scrolling } from '../moves.ts';
import { type Decision, make, refuse } from '../outcome.ts';
import type { Situation } from '../situation.ts';

/** Scroll positions are rounded to device pixels. */
const SCROLL_SLACK = 2;

const same = (a: string[], b: string[]): boolean =>
  a.toSorted().join('\n') === b.toSorted().join('\n');

/** Each of these gives nothing if the control no longer holds what Sayso left there. */
export function undoValue(
  { was, is, summary }: ChangeOf<'value'>,
  field: Control,
  situation: Situation,
): Decision | undefined {
  const { trail, scene } = situation;
  if (trail.length === 0 && valueOf(field) !== is) return undefined;
  if (field.settable) {
    const expect = field.range
      ? ({ kind: 'number', id: field.id, is: Number(was) } as const)
      : ({ kind: 'text', id: field.id, is: was, loosely: false } as const);
    return make({
      purpose: 'finish',
      action: { kind: 'set', target: scene.targetOf(field), value: was },
      expect,
      summary,
    });
  }
  if (was === '' && field.role !== 'cell') return fill(field, '', situation);
  // Quoted, a date would be taken for plain text.
  return enter({ field, value: was, quoted: field.role === 'cell', verb: 'set', situation });
}

export function undoChoice(
  { was, is, summary }: ChangeOf<'choice'>,
  field: Control,
  situation: Situation,
): Decision | undefined {
  const { trail, scene } = situation;
  if (trail.length === 0 && !same(choiceOf(field), is)) return undefined;
  const [lost, gained] = [
    was.filter((each) => !is.includes(each)),
    is.filter((each) => !was.includes(each)),
  ];
  const option = lost[0] ?? gained[0] ?? '';
  if (field.options) {
    if (
      was.some((each) => !field.options?.includes(each)) ||
      (was.length === 0 && !field.multiple && !field.options.includes(''))
    )
      return refuse(`${scene.nameOf(field)} no longer offers what it held before.`);
    const options = was.length > 0 || field.multiple ? was : [''];
    return make({
      purpose: 'finish',
      action: { kind: 'choose', target: scene.targetOf(field), options },
      expect: { kind: 'chosen', id: field.id, option, is: lost.length > 0 },
      summary,
    });
  }
  if (!field.multiple && was.length === 0) return emptied(field, situation);
  if (field.multiple && lost.length + gained.length > 1)
    return refuse('Only one choice at a time can be put back.');
  const verb = field.multiple ? (lost.length > 0 ? 'add' : 'remove') : 'choose';
  return enter({ field, value: option, quoted: true, verb, situation });
}

export function undoState(
  { state, is, displaced }: ChangeOf<'state'>,
  control: Control,
  situation: Situation,
): Decision | undefined {
  const { trail, scene } = situation;
  if (trail.length === 0 && (control[state] ?? false) !== is) return undefined;
  if (state === 'expanded') return unfold(control, !is, situation);
  const former = scene.byId(displaced?.id);
  if (former) return turn(former, true, scene);
  // A second click on a selected row or tab does something else, or nothing.
  return state === 'checked'
    ? turn(control, !is, scene)
    : refuse('Nothing else was selected before it.');
}

export function undoScroll(
  { was, is, summary }: ChangeOf<'scroll'>,
  pane: Control,
  { scene }: Situation,
): Decision | undefined {
  const { x = 0, y = 0 } = pane.scroll ?? {};
  if (Math.hypot(x - is[0], y - is[1]) > SCROLL_SLACK) return undefined;
  return make({ ...scrolling(pane, was, scene), purpose: 'finish', summary });
}
