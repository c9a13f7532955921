import { wordsOf } from '#contract';
import type { Control, IntentOf } from '#vocabulary';
import { calendarOn, pickDay } from '../fields/calendar.ts';
import { locate } from '../finding/locate.ts';
import { THRESHOLD } from '../finding/meaning.ts';
import type { Match } from '../finding/query.ts';
import { folds, riskOf, stateOf } from '../moves.ts';
import { type Decision, FIT, make, type Outcome, outcome, satisfied } from '../outcome.ts';
import { inSameColumn } from '../scene/geometry.ts';
import { isChoice, isContainer, isField, isOperable, isPressable, isText } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { dateIn, isDayFirst } from '../values/date.ts';
import { focusOn } from './pointer.ts';
import { bringIntoView } from './scroll.ts';
import { toggles, turn, unfold } from './toggle.ts';

type Click = Pick<IntentOf<'click'>, 'verb' | 'gesture'>;

/** What has no role may still have a handler, so it can be clicked, but only for want of better. */
export function clickability(control: Control): number {
  if (isOperable(control)) return control.role === 'listbox' ? 0.9 : 1;
  if (control.role === 'columnheader') return 0.95;
  if (control.role === 'cell') return 0.9;
  if (control.role === 'row') return 0.85;
  return isText(control) || control.role === 'image' ? 0.7 : 0;
}

export function click(intent: IntentOf<'click'>, situation: Situation): Outcome {
  const { target, verb } = intent;
  const suits = (control: Control): number => {
    if ((verb === 'open' || verb === 'go') && doesSomethingElse(control, target)) return 0;
    if (
      verb === 'choose' &&
      /^(remove|delete) /i.test(control.name) &&
      doesSomethingElse(control, target)
    )
      return 0;
    // In a matrix of options, a column's name is also each option's.
    if (
      verb === 'choose' &&
      /cell|columnheader/.test(control.role) &&
      headsChoices(control, situation.scene)
    )
      return 0;
    if (verb === 'go' && control.role === 'group') return 0.68;
    if (verb === 'go' && isField(control) && /^switch\b/i.test(situation.step.said)) return 0.9;
    if (verb === 'open' && isChoice(control)) return 0.9;
    if (isField(control) && (verb === 'choose' || (verb === 'open' && situation.sense)))
      return situation.sense ? 0 : 0.7;
    return clickability(control);
  };
  const threshold = verb === 'click' ? THRESHOLD.label : THRESHOLD.wish;
  const query = { words: target, suits, noun: 'control', threshold };
  return (
    clickDay(target, situation) ??
    locate(situation, query, (control, match) => activate(control, match, intent, situation))
  );
}

/** "Open my basket" is not "Add to basket". */
function doesSomethingElse({ name }: Control, target: string): boolean {
  const [verb = '', object] = wordsOf(name);
  return (
    object !== undefined &&
    /^(add|new|create|remove|delete|empty|clear|send|move|save|copy|share)$/.test(verb) &&
    !wordsOf(target).includes(verb)
  );
}

const headsChoices = (control: Control, scene: Scene): boolean =>
  scene.controls.some(
    (each) =>
      each.role === 'radio' &&
      inSameColumn(each.box, control.box) &&
      each.box[1] >= control.box[1] &&
      scene.rowOf(each) !== undefined,
  );

/** With a calendar open, "the eighth" is a day. */
export function clickDay(words: string, situation: Situation): Outcome | undefined {
  const { scene, today, observation } = situation;
  const calendar = calendarOn(scene);
  const dayFirst = isDayFirst([], observation.language);
  const date =
    calendar &&
    dateIn(words.replace(/ (on|in|from) the (calendar|(date )?picker)$/i, ''), {
      today,
      shown: calendar.month,
      dayFirst,
    });
  if (!calendar || !date) return undefined;
  const field = scene.focused?.value === undefined ? undefined : scene.focused;
  return outcome(FIT.likely, pickDay(calendar, date, field, situation));
}

export function activate(
  control: Control,
  { named }: Match,
  { verb, gesture }: Click,
  situation: Situation,
): Decision {
  const { scene } = situation;
  const name = scene.nameOf(control);
  const settled = verb === 'click' ? undefined : byState(control, verb, situation);
  if (settled) return settled;
  // In an app, an ellipsis promises a dialog.
  const asksFirst = situation.observation.surface === 'desktop' && /(…|\.\.\.)$/.test(control.name);
  const flips = gesture === 'single' && isChoice(control) && control.checked !== 'mixed';
  return make({
    purpose: 'finish',
    action: { kind: 'click', target: scene.targetOf(control), gesture },
    expect: flips
      ? stateOf(control, 'checked', control.role === 'radio' || !control.checked)
      : { kind: asksFirst ? 'opens' : 'reaction', id: control.id },
    summary: `${gesture === 'single' ? '' : `${gesture}-`}click ${name}${placeOf(control, situation)}`,
    risk: gesture === 'right' ? undefined : riskOf(control, named, scene),
  });
}

/** Which record a button belongs to matters most when the user is asked to confirm it. */
function placeOf(control: Control, { scene }: Situation): string {
  const record =
    control.role !== 'cell' &&
    scene.rowOf(control) &&
    scene.around(control).find(({ kind }) => kind === 'record')?.text;
  return record && record !== control.name ? ` for “${record.slice(0, 60)}”` : '';
}

/** "Open", "select" and "go to" ask for a state, which may need no click, or another one. */
function byState(
  control: Control,
  verb: Click['verb'],
  situation: Situation,
): Decision | undefined {
  const { scene } = situation;
  if (
    verb === 'go' &&
    (isField(control) || (isChoice(control) && /^(go|move|jump)\b/i.test(situation.step.said)))
  )
    return focusOn(control, scene);
  if (verb === 'go' && (isText(control) || isContainer(control)) && !scene.rowOf(control))
    return bringIntoView(control, situation);
  if (toggles(control)) return turn(control, true, scene);
  const isLeaf = control.role === 'treeitem' && verb !== 'open';
  if (
    control.expanded !== undefined &&
    !isLeaf &&
    (control.expanded || control.role === 'treeitem')
  )
    return unfold(control, true, situation);
  if (control.selected && control.role === 'tab')
    return satisfied(`${scene.nameOf(control)} is already showing.`, control);
  if (verb === 'open' && !isPressable(control) && control.role !== 'combobox') {
    const row = scene.rowOf(control);
    const [expander, another] = row
      ? scene
          .descendants(row)
          .filter(
            (each) =>
              folds(each, scene) &&
              !/\b(menu|more|actions)\b/.test(scene.wordsOn(each)) &&
              isPressable(each),
          )
      : [];
    if (expander && !another) return unfold(expander, true, situation);
  }
  if (verb !== 'choose') return undefined;

  const row = isOperable(control) ? undefined : scene.rowOf(control);
  const boxes = row
    ? scene.descendants(row).filter((each) => isChoice(each) && each.role !== 'switch')
    : [];
  if (boxes[0] && !boxes[0].disabled) return turn(boxes[0], true, scene);
  const list = scene.ancestors(control).find(({ role }) => role === 'listbox');
  const isKept = row?.selected ?? (control.selected && list?.multiple);
  return isKept ? satisfied(`${scene.nameOf(control)} is already selected.`, control) : undefined;
}
