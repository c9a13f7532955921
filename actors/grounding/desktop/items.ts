// The rows of an app's lists: files, messages, songs. They have no buttons of their own.
import type { Control, IntentOf } from '#vocabulary';
import { find, leaders } from '../finding/find.ts';
import { settle } from '../finding/locate.ts';
import { click as clickControl } from '../intents/click.ts';
import { clickOn, stateOf } from '../moves.ts';
import {
  absent,
  type Decision,
  FIT,
  make,
  type Outcome,
  outcome,
  refuse,
  widen,
} from '../outcome.ts';
import type { Scene } from '../scene/scene.ts';
import { type Situation, subjectOf } from '../situation.ts';

/** A column of boxes with such a title says how things stand, and not which are chosen. */
const STATE = /^(done|read|paid|active|complete|(?!selected|checked)\w+ed)$/i;

const isItem = ({ role, editable }: Control): boolean =>
  !editable && (role === 'cell' || role === 'treeitem' || role === 'option');

/** A row's cells are one thing to click, and the first that fits stands for it. */
export function click(intent: IntentOf<'click'>, situation: Situation): Outcome {
  const { scene, step, observation, reach } = situation;
  let found = clickControl(intent, situation);
  const [best] = found.candidates;
  // "The first one" of a list is a row, and not its header.
  const isCounted = best?.why.includes('by position') && / one$/i.test(intent.target);
  if (isCounted && scene.byId(best?.id)?.role === 'columnheader') {
    return click({ ...intent, target: intent.target.replace(/one$/i, 'row') }, situation);
  }
  if (found.decision.type === 'target.ambiguous') {
    const cells = found.decision.offers.map(({ key }) => scene.byId(key));
    const [first] = cells;
    const row = first && scene.rowOf(first);
    if (row && cells.every((cell) => cell && isItem(cell) && scene.rowOf(cell) === row)) {
      found = clickControl(intent, { ...situation, step: { ...step, among: [first.id] } });
    }
  }

  const { decision } = found;
  const named = scene.byId(best?.id);
  if (intent.verb === 'choose' && named?.role === 'cell' && ticksState(decision, scene))
    return clickControl({ ...intent, verb: 'click' }, situation);
  if (intent.verb === 'choose') return inPlaceOfLast(found, situation);
  if (intent.verb !== 'open' || decision.type !== 'target.resolved') return found;
  const { action, purpose } = decision.move;
  const cell = action.kind === 'click' ? scene.byId(action.target.id) : undefined;
  if (action.kind !== 'click' || purpose !== 'finish' || cell?.role !== 'cell' || cell.editable) {
    return found;
  }
  // One click only selects it. What opens shows in the windows' titles.
  if (!observation.windows && reach === 'named') return outcome(found.fit, widen('everything'));
  return {
    ...found,
    decision: make({
      ...decision.move,
      action: { ...action, gesture: 'double' },
      expect: { kind: 'titled', text: cell.name },
      summary: `open ${scene.nameOf(cell)}`,
    }),
  };
}

/** A click leaves only its own item selected, which "select notes and budget" must own up to. */
function inPlaceOfLast(found: Outcome, { scene, it }: Situation): Outcome {
  const { decision } = found;
  if (decision.type !== 'target.resolved' || decision.move.action.kind !== 'click') return found;
  const [last, next] = [scene.byId(it), scene.byId(decision.move.action.target.id)];
  if (!last || !next || !isItem(last) || !isItem(next)) return found;
  const [from, to] = [scene.rowOf(last) ?? last, scene.rowOf(next) ?? next];
  if (!from.selected || from === to || from.parent !== to.parent) return found;
  const summary = `select only ${scene.nameOf(next)}, in place of ${scene.nameOf(last)}`;
  return { ...found, decision: make({ ...decision.move, summary }) };
}

/** To select a task is not to tick it as done. */
function ticksState(decision: Decision, scene: Scene): boolean {
  const action = decision.type === 'target.resolved' ? decision.move.action : undefined;
  const box = action?.kind === 'click' ? scene.byId(action.target.id) : undefined;
  return box?.role === 'checkbox' && STATE.test(scene.columnOf(box)?.name ?? '');
}

/** Selects the one item that the words name, and nothing else. Only then is `act` asked. */
export function onItem(words: string, situation: Situation, act: () => Outcome): Outcome {
  const { scene } = situation;
  const selected = subjectOf(situation);
  const isBegun = situation.trail.some(({ commits }) => commits);
  if (isBegun) return act();

  const query = { words, noun: 'item', suits: (control: Control) => Number(isItem(control)) };
  const all = selected ? [] : leaders(find(situation, query));
  const rows = Map.groupBy(all, ({ control }) => scene.rowOf(control) ?? control);
  const matches = [...rows.values()].flatMap((cells) => cells.slice(0, 1));
  const item = selected ?? (matches.length === 1 ? matches[0]?.control : undefined);
  if (item && isAloneSelected(item, scene)) return about(item, act(), scene);
  if (selected) return outcome(FIT.likely, refuse(`${scene.nameOf(selected)} was not selected.`));
  if (matches.length === 0) return absent(`There is no item here that fits “${words}”.`);
  return settle(situation, query, matches, (control) =>
    make({
      purpose: 'approach',
      action: clickOn(control, scene),
      expect: stateOf(scene.rowOf(control) ?? control, 'selected', true),
      summary: `select ${scene.nameOf(control)}`,
      subject: control.id,
    }),
  );
}

function isAloneSelected(item: Control, scene: Scene): boolean {
  const row = scene.rowOf(item) ?? item;
  const others = scene.controls.filter((each) => each.parent === row.parent && each !== row);
  return row.selected === true && !others.some(({ selected }) => selected);
}

/** The command's name does not say what it is about, so a consequential one is confirmed. */
function about(item: Control, given: Outcome, scene: Scene): Outcome {
  const { decision } = given;
  if (decision.type !== 'target.resolved' || decision.move.purpose !== 'finish') return given;
  const { move } = decision;
  const summary = `${move.summary} for ${scene.nameOf(item)}`;
  return { ...given, decision: make({ ...move, summary, ...(move.risk && { risk: 'inferred' }) }) };
}
