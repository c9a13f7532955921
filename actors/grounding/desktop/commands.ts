// What Chrome does on request, another app does through a command of its own.
import type { Control, IntentOf } from '#vocabulary';
import { find } from '../finding/find.ts';
import { settle } from '../finding/locate.ts';
import { activate } from '../intents/click.ts';
import { toggle as toggleControl } from '../intents/toggle.ts';
import { absent, FIT, make, type Outcome, outcome, refuse } from '../outcome.ts';
import { isField } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';
import { command, use } from './own-command.ts';
import { isSheetCell } from './sheet.ts';

const CLICK = { verb: 'click', gesture: 'single' } as const;
/** What a bare "New" makes. */
const DOCUMENTS = /^(document|file|note|chat|message|conversation|email|one)$/i;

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
  const inSheet = situation.scene.controls.some(isSheetCell);
  return own.fit > FIT.fallback || inSheet ? own : shortcut(names[0], key);
}

export function tab({ go, which }: IntentOf<'tab'>, situation: Situation): Outcome {
  const tabs = situation.scene.controls.filter((each) => each.role === 'tab');
  const word = which.toLowerCase().replace(/^the\b ?/, '');
  if (go === 'close' && /^(this|current|)$/.test(word)) {
    // Each tab may have a button of its own. Among several tabs, a menu's Close closes one.
    const own = tabs
      .filter(({ selected }) => selected)
      .flatMap((each) => situation.scene.descendants(each))
      .find((each) => each.role === 'button' && /^close\b/.test(situation.scene.wordsOn(each)));
    if (own) return { ...use(own, 'on the current tab', situation), fit: FIT.certain };
    return command(['close tab', ...(tabs.length > 1 ? ['close'] : [])], situation);
  }
  const step = go === 'switch' ? { next: 1, previous: -1 }[word] : undefined;
  const [current, another] = tabs.filter(({ selected }) => selected);
  // A tab that is named is clicked like any other control.
  if (!step || !current || another) return absent(`There is no tab that fits “${which}”.`);
  const control = tabs.at((tabs.indexOf(current) + step) % tabs.length) as Control;
  return use(control, 'beside the current tab', situation);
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
  const found = use(control, 'it has the focus', situation, { named: false, gesture: 'right' });
  return { ...found, fit: FIT.certain };
}
