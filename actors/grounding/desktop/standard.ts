// What people expect of any app, and each app offers under a name of its own.
import { changeMeant } from '#contract';
import type { IntentOf } from '#vocabulary';
import { dismiss as dismissLayer } from '../intents/dismiss.ts';
import { press, search as searchInBox } from '../intents/keys.ts';
import { sort as sortList } from '../intents/sort.ts';
import { expand as expandSection } from '../intents/toggle.ts';
import { absent, FIT, type Outcome, outcome, refuse } from '../outcome.ts';
import { isLayer, isReachable } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';
import { undo as undoOwn } from '../undo/undo.ts';
import { toggle } from './commands.ts';
import { onItem } from './items.ts';
import { command, commandCalled } from './own-command.ts';
import { prompted } from './prompt.ts';
import { window } from './windows.ts';

/** Below a command that is named whole: "find next". */
const FREE_TEXT = 0.8;
/** It beats a menu's title, as in "open a file", and opening some other app's "Preferences". */
const STANDARD = 1.06;
const ESCAPE: IntentOf<'press'> = {
  kind: 'press',
  chords: [{ key: 'Escape', modifiers: [] }],
  certain: false,
};
const LAYER = /\b(dialog(ue)?|pop ?-?up|prompt)\b/i;

const within = (found: Outcome, fit: number): Outcome =>
  found.fit > 0 ? { ...found, fit } : found;

export function standard(intent: IntentOf<'command'>, situation: Situation): Outcome {
  const { scene, trail, step } = situation;
  const { item, answer } = intent;
  // "Delete the passport task" may be done by Remove Task.
  const noun = item?.split(' ').at(-1);
  const names = [...intent.names, ...(noun ? intent.names.map((each) => `${each} ${noun}`) : [])];
  const [name = ''] = names;
  const has = commandCalled(names, scene) !== undefined;
  if (name === 'cancel' && !has) {
    const isOpen = scene.controls.some((each) => isLayer(each) && isReachable(each));
    if (situation.observation.unreadable) return press(ESCAPE, situation);
    const left = isOpen && dismissLayer({ kind: 'dismiss', target: '' }, situation);
    return left ? within(left, FIT.fair) : absent('Nothing is open that could be cancelled.');
  }
  // A form with no menus is saved by its OK.
  if (name === 'save' && !has && !scene.controls.some(({ role }) => role === 'menuitem')) {
    if (commandCalled(['ok'], scene)) return within(command(['ok'], situation), FIT.fallback);
  }
  const give = (): Outcome =>
    answer ? prompted(names, answer, situation) : command(names, situation);
  if (item) {
    const found = onItem(item, situation, give);
    // To set a cell is not to rename its row. A row's own Delete button is more surely meant.
    return within(found, answer ? STANDARD : Math.min(found.fit, FIT.fair));
  }
  // With text at hand these words edit it, and only a command that is known to be there beats that.
  const mayBeAnywhere = /^(save|print|open|close|preferences|new|rename|full|parent)\b/.test(name);
  if (!has && !mayBeAnywhere && trail.length === 0) {
    return absent(`This app has no “${name}” command.`);
  }
  // A command's bare name is found by its words.
  const isQualified = step.said.toLowerCase() !== name;
  const isVague = /^(move to|copy|cut|duplicate)\b/.test(name);
  return within(
    give(),
    isVague ? FIT.fallback : (has && isQualified) || answer ? STANDARD : FIT.fair,
  );
}

export const find = (text: string, situation: Situation): Outcome =>
  within(prompted(['find', 'search', 'find replace', 'find in page'], text, situation), FREE_TEXT);

export function search(intent: IntentOf<'search'>, situation: Situation): Outcome {
  const isPrompting = situation.trail.some(({ commits, purpose }) => commits || purpose === 'open');
  const found = isPrompting ? undefined : searchInBox(intent, situation);
  return found?.fit ? found : find(intent.query, situation);
}

/** Icons have no headers, and are sorted from a menu. */
export function sort(intent: IntentOf<'sort'>, situation: Situation): Outcome {
  const found = sortList(intent, situation);
  const key = intent.words.replace(/^(.* )?by /i, '');
  const names = [`by ${key}`, `sort by ${key}`];
  return found.fit === 0 && commandCalled(names, situation.scene)
    ? command(names, situation)
    : found;
}

/** What Sayso cannot take back itself, such as a menu's command, the app may. */
export function undo(intent: IntentOf<'undo'>, situation: Situation): Outcome {
  const change = changeMeant(intent, situation.history);
  const isBeyond = intent.verb !== 'scratch' && (!change || change.kind === 'final');
  const theirs = isBeyond ? commandCalled([intent.verb], situation.scene) : undefined;
  return theirs
    ? within(command([intent.verb], situation), FIT.certain)
    : undoOwn(intent, situation);
}

/** With no dialog open, a Close button closes a document. */
export function dismiss(intent: IntentOf<'dismiss'>, situation: Situation): Outcome {
  const { controls } = situation.scene;
  if (!LAYER.test(intent.target) || controls.some((each) => isLayer(each) && isReachable(each))) {
    const found = dismissLayer(intent, situation);
    // "Close the sidebar" is no more about the toolbar's Close button than any other words are.
    const isStretched = /by its (setting|topic)/.test(found.candidates[0]?.why ?? '');
    const own =
      isStretched && !LAYER.test(intent.target) ? absent('Nothing like that is open.') : found;
    return own.fit > 0 ? own : hiding(intent.target, false, own, situation);
  }
  const isMain = controls.some(
    ({ role, editable, multiline, terminal }) =>
      role === 'menuitem' || terminal || (editable && multiline),
  );
  return isMain
    ? outcome(FIT.certain, refuse('No dialog is open.'))
    : window({ kind: 'window', go: 'close', which: '', certain: true }, situation);
}

/** "Close the tab" is not about the Tabs menu, nor "close the search" about its box's list. */
export function expand(intent: IntentOf<'expand'>, situation: Situation): Outcome {
  const { scene, step } = situation;
  const section = expandSection(intent, situation);
  const { role, expanded } = scene.byId(section.candidates[0]?.id) ?? {};
  const isAside = role === 'menuitem' || (role === 'combobox' && !expanded);
  if (isAside && !intent.open && !/\bmenu\b/i.test(step.said)) return absent('That is not open.');
  return /^(hide|show)\b/i.test(step.said)
    ? hiding(intent.target, intent.open, section, situation)
    : section;
}

/** An app shows and hides its panes by ticks in a menu. */
function hiding(target: string, on: boolean, otherwise: Outcome, situation: Situation): Outcome {
  const tick = toggle({ kind: 'toggle', target, on }, { ...situation, sense: undefined });
  const isInMenu = situation.scene.byId(tick.candidates[0]?.id)?.role === 'menuitem';
  return isInMenu && tick.fit > otherwise.fit ? tick : otherwise;
}
