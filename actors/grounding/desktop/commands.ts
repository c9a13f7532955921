// What Chrome does on request, another app does through a command of its own.
import { wordsOf } from '#contract';
import type { Control, IntentOf } from '#vocabulary';
import { find } from '../finding/find.ts';
import { settle } from '../finding/locate.ts';
import { activate, clickability } from '../intents/click.ts';
import { toggle as toggleControl } from '../intents/toggle.ts';
import { absent, FIT, make, type Outcome, outcome, refuse } from '../outcome.ts';
import { isField, isShown } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';

const CLICK = { verb: 'click', gesture: 'single' } as const;
/** Words that apps add to a command's name freely: "Open a new tab", "Go back one page". */
const PADDING = /^(a|an|the|open|go|one|page|this|current)$/;
/** What a bare "New" makes. */
const DOCUMENTS = /^(document|file|note|chat|message|conversation|email|one)$/i;

const essenceOf = (text: string): string =>
  wordsOf(text)
    .filter((word) => !PADDING.test(word))
    .join(' ')
    .replace(/^(create|add|make|start)( new)? /, 'new ');

/** Presses the first of these commands that the app has. Its button and its menu item are one. */
export function command(
  names: string[],
  situation: Situation,
  among = situation.scene.controls,
): Outcome {
  const { scene } = situation;
  const commands = among.filter(({ role }) => role === 'button' || role === 'menuitem');
  for (const name of names.map(essenceOf)) {
    const called = commands.filter(
      (control) =>
        !control.popup &&
        !(control.role === 'menuitem' && control.expanded !== undefined) &&
        scene.labelsOf(control).some(({ text }) => essenceOf(text) === name),
    );
    const shown = called.filter(isShown);
    // One on each tab or row is not the app's own.
    const control = shown.length === 1 ? shown[0] : called.find((each) => !isShown(each));
    if (!control) continue;
    const match = { control, score: FIT.likely, why: 'the app’s own command', named: true };
    const query = { words: name, noun: 'command', suits: () => 1 };
    return settle(situation, query, [match], () => activate(control, match, CLICK, situation));
  }
  const [words = ''] = names;
  return {
    ...absent(`This app has no “${words}” command.`),
    sought: { words, noun: 'command', suits: clickability },
  };
}

const shortcut = (summary: string, key: string, primary = true): Outcome =>
  outcome(
    FIT.fair,
    make({
      purpose: 'finish',
      action: { kind: 'press', chords: [{ key, modifiers: primary ? ['primary'] : [] }] },
      expect: { kind: 'nothing' },
      summary,
    }),
  );

export const create = ({ thing }: IntentOf<'create'>, situation: Situation): Outcome =>
  command([`new ${thing}`, ...(DOCUMENTS.test(thing) ? ['new', 'compose'] : [])], situation);

/** Some menu items switch a thing and do not say so. Only a wish to flip one is safe to grant. */
export function toggle(intent: IntentOf<'toggle'>, situation: Situation): Outcome {
  const found = toggleControl(intent, situation);
  if (found.fit > 0) return found;
  const query = {
    words: intent.target,
    noun: 'switch',
    suits: ({ role }: Control) => Number(role === 'menuitem'),
  };
  const matches = find(situation, query).filter(({ named }) => named);
  const item = settle(situation, query, matches, (control, match) =>
    activate(control, match, CLICK, situation),
  );
  if (item.fit === 0 || intent.on === undefined) return item.fit > 0 ? item : found;
  return outcome(
    item.fit,
    refuse(`The app does not say if that is on. Say “toggle ${intent.target}”.`),
  );
}

export const history = ({ go }: IntentOf<'history'>, situation: Situation): Outcome =>
  command(go === 'reload' ? ['reload', 'refresh'] : [go], situation);

export function zoom({ to }: IntentOf<'zoom'>, situation: Situation): Outcome {
  if (typeof to === 'number' && to !== 1) return absent('Only Chrome can be zoomed to a number.');
  const [names, key] = {
    in: [['zoom in', 'increase font size'], '='] as const,
    out: [['zoom out', 'decrease font size'], '-'] as const,
    1: [['actual size', 'normal size', 'reset zoom', 'reset font size'], '0'] as const,
  }[to];
  const own = command([...names], situation);
  // In a spreadsheet these keys add and delete cells.
  const inSheet = situation.scene.controls.some(
    ({ role, editable }) => role === 'cell' && editable,
  );
  return own.fit > 0 || inSheet ? own : shortcut(names[0], key);
}

export function tab({ go, which }: IntentOf<'tab'>, situation: Situation): Outcome {
  const tabs = situation.scene.controls.filter((each) => each.role === 'tab');
  const word = which.toLowerCase().replace(/^the\b ?/, '');
  if (go === 'close' && /^(this|current|)$/.test(word)) {
    const own = command(['close tab'], situation);
    // Among several tabs, a menu's Close closes one. A Close button closes the window.
    const menus = situation.scene.controls.filter(({ role }) => role === 'menuitem');
    return own.fit > 0 || tabs.length < 2 ? own : command(['close'], situation, menus);
  }
  const step = go === 'switch' ? { next: 1, previous: -1 }[word] : undefined;
  const [current, another] = tabs.filter(({ selected }) => selected);
  // A tab that is named is clicked like any other control.
  if (!step || !current || another) return absent(`There is no tab that fits “${which}”.`);
  const control = tabs.at((tabs.indexOf(current) + step) % tabs.length) as Control;
  const match = { control, score: FIT.likely, why: 'beside the current tab', named: true };
  const query = { words: which, noun: 'tab', suits: () => 1 };
  return settle(situation, query, [match], () => activate(control, match, CLICK, situation));
}

/** Some views, such as another browser's pages, do not say how far they are scrolled. */
export function pageKey({ direction, by }: IntentOf<'scroll'>, { scene }: Situation): Outcome {
  const { focused } = scene;
  const keys = by === 'end' ? { up: 'Home', down: 'End' } : { up: 'PageUp', down: 'PageDown' };
  const takesKeys =
    focused && (isField(focused) || focused.role === 'cell' || focused.role === 'tab');
  return (direction !== 'up' && direction !== 'down') || takesKeys
    ? outcome(FIT.likely, refuse('Nothing here scrolls that way.'))
    : shortcut(`scroll ${direction}`, keys[direction], false);
}

export function contextMenu(_: IntentOf<'contextMenu'>, situation: Situation): Outcome {
  const { scene, it } = situation;
  const control = scene.focused ?? scene.byId(it);
  if (!control)
    return outcome(FIT.likely, refuse('Nothing has the focus. Say “right-click” and a name.'));
  const match = { control, score: FIT.certain, why: 'it has the focus', named: false };
  return settle(situation, { words: 'it', noun: 'control', suits: () => 1 }, [match], () =>
    activate(control, match, { ...CLICK, gesture: 'right' }, situation),
  );
}
