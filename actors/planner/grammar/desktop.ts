import type { IntentOf } from '#vocabulary';
import type { Rule, Topic } from './rule.ts';

const IN_FRONT = /^((the|this|that|my) )?((current|active|front) ?)?$|^(the|this|that|it|my)$/i;

const whichOf = (words: string): string => (IN_FRONT.test(words) ? '' : words);

const app =
  (go: IntentOf<'app'>['go'], certain: boolean): Rule['intent'] =>
  ({ target, program }) => {
    const which = whichOf(target);
    const sure = certain || program !== undefined;
    return which || (sure && go === 'quit') ? { kind: 'app', go, which, certain: sure } : undefined;
  };

/** Without the word "window", the verb may be a button's name, or be meant for a panel. */
const window =
  (go: IntentOf<'window'>['go']): Rule['intent'] =>
  ({ target, frame }) => ({ kind: 'window', go, which: whichOf(target), certain: !!frame });

export const DESKTOP: Topic = {
  title: 'Apps and windows',
  lists: {
    program: 'app|application|program',
    frame: 'window',
    side: 'left|right|top|bottom',
    screen: 'display|screen|monitor',
    directory: 'folder|directory',
  },
  rules: [
    {
      does: 'Opens an app, or brings it up if it is running.',
      says: ['(open [up]|launch|start [up]|run|fire up|bring up|pull up) {target} [<program>]'],
      examples: ['open the calculator', 'launch the text editor'],
      intent: app('open', false),
    },
    {
      does: 'Switches to an app, or to a window by its title.',
      says: ['(<go>|focus [on]|activate|show [me]|bring back) {target} [<program>]'],
      examples: ['switch to the browser'],
      intent: app('switch', false),
    },
    {
      does: 'Quits an app. It may still ask you to save.',
      says: ['(quit|exit|close|shut down) [out of] [{target}] [<program>]'],
      examples: ['quit the calculator', 'quit this app'],
      intent: app('quit', false),
    },
    {
      does: 'Says which apps or windows are open.',
      says: [
        '(what|which) (apps|applications|programs) (are|do i have) (open|running)',
        '(list|tell me) [all] [the|my] [open|running] (apps|applications|programs)',
        '(whats|what is) (running|open)',
      ],
      examples: ['what apps are running'],
      intent: () => ({ kind: 'running', what: 'apps' }),
    },
    {
      does: 'Lists the open windows.',
      says: [
        '(what|which) windows (are|do i have) open',
        '(list|tell me) [all] [the|my] [open] windows',
      ],
      examples: ['list my windows'],
      intent: () => ({ kind: 'running', what: 'windows' }),
    },
    {
      does: 'Brings a window to the front.',
      says: [
        '(<go>|focus [on]|show [me]|bring up|raise) {target} <frame>',
        '(<go>|focus) [the] <frame> (called|named|titled|with) {target}',
        'bring {target} [<frame>] (forward|to [the] front)',
      ],
      examples: ['switch to the budget window', 'go to the previous window'],
      intent: window('focus'),
    },
    {
      does: 'Minimises a window.',
      says: ['(minimise|minimize) [{target}] [<frame>]', 'hide [{target}] <frame>'],
      examples: ['minimise this window'],
      intent: window('minimise'),
    },
    {
      does: 'Maximises a window.',
      says: [
        '(maximise|maximize) [{target}] [<frame>]',
        'make {target} <frame> (full screen|fullscreen|full size)',
      ],
      examples: ['maximise the calculator'],
      intent: window('maximise'),
    },
    {
      does: 'Gives a window back its own size.',
      says: [
        'restore [{target}] <frame>',
        '(unmaximise|unmaximize|unminimise|unminimize) [{target}] [<frame>]',
      ],
      examples: ['restore the window'],
      intent: window('restore'),
    },
    {
      does: 'Closes a window.',
      says: ['close [{target}] <frame>'],
      examples: ['close this window'],
      intent: window('close'),
    },
    {
      does: 'Gives a window half of its display.',
      says: [
        '(snap|tile|dock) [{target}] [<frame>] [(to|on) [the]] <side> [half|side] [of the screen]',
        '(move|put|send) [{target}] <frame> [(to|on) [the]] <side> [half|side] [of the screen]',
        '(move|put|send) {target} (to|on) the <side> [half|side] [of the screen]',
      ],
      examples: ['snap left', 'move this window to the right half'],
      intent: ({ target, side, frame }) => ({
        kind: 'snap',
        to: side as IntentOf<'snap'>['to'],
        which: whichOf(target),
        certain: !!frame,
      }),
    },
    {
      does: 'Centres a window.',
      says: ['(centre|center) [{target}] <frame>'],
      examples: ['centre this window'],
      intent: ({ target }) => ({
        kind: 'snap',
        to: 'centre',
        which: whichOf(target),
        certain: true,
      }),
    },
    {
      does: 'Moves a window to the next display.',
      says: [
        '(move|put|send|throw) [{target}] [<frame>] (to|on|onto) [the|my] (other|next|second|another) <screen>',
      ],
      examples: ['move this window to the other display'],
      intent: ({ target }) => ({
        kind: 'snap',
        to: 'display',
        which: whichOf(target),
        certain: true,
      }),
    },
    {
      does: 'Opens your home folder, or one in it.',
      says: ['(<open>|<go>) {target} [<directory>]'],
      examples: ['open the downloads folder'],
      intent: ({ target, directory }) => ({ kind: 'folder', which: target, certain: !!directory }),
    },
    {
      does: 'Makes something new, with the app’s own command.',
      says: ['[open|create|make|start|add|give me] [a|an] (new|another) {target}'],
      examples: ['new note', 'start a new chat'],
      intent: ({ target }) => ({ kind: 'create', thing: target }),
    },
    {
      does: 'Opens the context menu of what has the focus.',
      says: ['[<open>] [the] (context|right click) menu', 'right click'],
      examples: ['open the context menu'],
      intent: () => ({ kind: 'contextMenu' }),
    },
  ],
};
