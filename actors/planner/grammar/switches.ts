import type { Rule, Topic } from './rule.ts';

const turning =
  (on: boolean): Rule['intent'] =>
  ({ target, other, ensure }) => ({
    kind: 'toggle',
    target: ensure && other ? `${target} for ${other}` : target,
    on,
  });

export const SWITCHES: Topic = {
  title: 'Boxes, switches and sections',
  lists: {
    turn: 'turn|switch|flip|toggle|set|put|flick',
    ensure:
      'make sure [that]|ensure [that]|be sure [that]|check that|keep|leave|i want|i need|id like|make|get|have',
    ticked: '[turned|switched] on|checked|ticked|enabled|selected|active|activated',
    unticked:
      '[turned|switched] off|unchecked|unticked|disabled|unselected|deselected|cleared|inactive',
    begin: 'start|stop|quit',
    done: 'done|complete|completed|finished',
  },
  rules: [
    {
      does: 'Turns a checkbox or switch off, unless it is off.',
      says: [
        '(un check|un tick|uncheck|untick|disable|deactivate|deselect|unselect|unmark|take off|shut off|kill|lose|ditch|cancel|leave (out|off)|mute|silence|ban|forbid|prohibit|disallow|exclude) {target}',
        '<turn> off {target}',
        '(<turn>|take|shut) {target} [back|to] off',
        '<ensure> {target} [is|are|stays|to be] <unticked> [for {other}]',
        '{target} <ought> (be|stay|go) <unticked>',
        '<ensure> {target} (is not|are not|isnt|arent) <ticked>',
        'mark {target} [as] (not <done>|undone|incomplete|unfinished)',
        '(remove|clear|take) the (tick|check [mark]|checkmark) (from|off|on|for) {target}',
        '(stop|quit) (sending|emailing|showing|giving) [me] {target}',
        '(no [more]|opt [me] out of|unsubscribe [me] from|(i|we) (dont|do not|no longer) (want|need)) [to (get|receive)] {target} [anymore|any more]',
      ],
      examples: ['uncheck Weekly digest', 'turn night mode off', 'stop sending me offers'],
      intent: turning(false),
    },
    {
      does: 'Turns it on, unless it is on.',
      says: [
        '((check|tick|cross) [off]|enable|activate|mark|allow|permit|include|unmute) {target}',
        '(check|tick|cross) {target} off',
        '<turn> on {target}',
        '<turn> {target} [back|to] on',
        '<ensure> {target} [is|are|stays|to be] <ticked> [for {other}]',
        '{target} <ought> (be|stay) <ticked>',
        '(mark|set|flag) {target} [as|is|to] <done>',
        '(mark|flag|tag) (it|this|that|(the|my|this) {other}) as {target}',
        'put a (tick|check [mark]|checkmark) (in|on|by|next to|beside|against) {target}',
        '(opt [me] (in to|into)|subscribe [me] to|sign me up (for|to)|send me) {target}',
      ],
      examples: ['tick Product news', 'make sure backups are on', 'mark the gas bill as done'],
      intent: turning(true),
    },
    {
      does: 'The same, said of what it does.',
      says: ['<begin> {target}'],
      examples: ['stop recording the show'],
      intent: ({ target, begin }) =>
        /^\w+ing\b|\wing$/i.test(target)
          ? { kind: 'toggle', target, on: begin === 'start' }
          : undefined,
    },
    {
      does: 'Flips it.',
      says: ['(toggle|flip|flick) {target}'],
      examples: ['toggle the microphone'],
      intent: ({ target }) => ({ kind: 'toggle', target }),
    },
    {
      does: 'Opens a section or a branch of a tree.',
      says: ['(expand|unfold|open out) {target}'],
      examples: ['expand Advanced'],
      intent: ({ target }) => ({ kind: 'expand', target, open: true }),
    },
    {
      does: 'Closes it.',
      says: ['(collapse|fold [up|away]|close [up]|hide|shut) {target}', 'fold {target} (up|away)'],
      examples: ['collapse Advanced'],
      intent: ({ target }) => ({ kind: 'expand', target, open: false }),
    },
  ],
};
