import { wordsOf } from '#contract';
import type { Control } from '#vocabulary';
import { settle } from '../finding/locate.ts';
import { activate, clickability } from '../intents/click.ts';
import { absent, FIT, make, type Outcome, outcome } from '../outcome.ts';
import { isReachable, isShown } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import { explore } from '../search/explore.ts';
import type { Situation } from '../situation.ts';

/** Words that apps add to a command's name freely: "Open a new tab", "Go back one page". */
const PADDING = /^(a|an|the|open|go|one|page|this|current)$/;
/** A window's own Close button is no command for its document. */
const ONLY_IN_MENUS = /^(close|options)$/;

function essenceOf(text: string): string {
  const words = wordsOf(text);
  const kept = words.filter((word) => !PADDING.test(word));
  return (kept.length > 0 ? kept : words)
    .join(' ')
    .replace(/^(create|add|make|start)( new)? /, 'new ');
}

const isCommand = ({ role, popup, expanded }: Control): boolean =>
  !popup && (role === 'button' || (role === 'menuitem' && expanded === undefined));

/** Clicks a control that was found by some other means than its words. */
export function use(
  control: Control,
  why: string,
  situation: Situation,
  { named = true, gesture = 'single' as 'single' | 'right' } = {},
): Outcome {
  const match = { control, score: FIT.likely, why, named };
  return settle(situation, { words: control.name, noun: 'command', suits: () => 1 }, [match], () =>
    activate(control, match, { verb: 'click', gesture }, situation),
  );
}

/** The first of these commands that the app has. Its button and its menu item are one. */
export function commandCalled(names: string[], scene: Scene): Control | undefined {
  const commands = scene.controls.filter(isCommand);
  const candidates = names.map(essenceOf).flatMap((name) => {
    const called = commands.filter(
      (control) =>
        (control.role === 'menuitem' || !ONLY_IN_MENUS.test(name)) &&
        (scene.labelsOf(control).some(({ text }) => essenceOf(text) === name) ||
          isInMenuCalled(name, control, scene)),
    );
    const reachable = called.filter(isReachable);
    const shown = reachable.length > 0 ? reachable : called.filter(isShown);
    // One on each tab or row is not the app's own.
    const own = shown.length === 1 ? shown : shown.filter(({ role }) => role === 'menuitem');
    return own[0] ?? called.find((each) => !isShown(each)) ?? [];
  });
  const [best] = candidates;
  // A menu may have several of one name, as for text and for shapes. A button says which applies.
  const button = candidates.find((each) => each.role === 'button' && isReachable(each));
  return best && !isShown(best) && button && !button.disabled ? button : best;
}

/** "Insert table" is Table, in the Insert menu. */
function isInMenuCalled(name: string, control: Control, scene: Scene): boolean {
  const menu = control.role === 'menuitem' ? scene.ancestors(control)[0]?.name : undefined;
  return Boolean(menu) && essenceOf(`${menu} ${control.name}`) === name;
}

/** Presses the app's command. Some apps say what is in a menu only once it is open. */
export function command(names: string[], situation: Situation): Outcome {
  const control = commandCalled(names, situation.scene);
  if (control) return use(control, 'the app’s own command', situation);
  const [words = ''] = names;
  const move = explore({ words, noun: 'command', suits: clickability }, situation);
  return move ? outcome(FIT.fallback, make(move)) : absent(`This app has no “${words}” command.`);
}
