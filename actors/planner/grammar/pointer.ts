import type { IntentOf } from '#vocabulary';
import type { Rule, Topic } from './rule.ts';

type Click = IntentOf<'click'>;

const click =
  (verb: Click['verb'], gesture: Click['gesture'] = 'single'): Rule['intent'] =>
  ({ target }) => ({ kind: 'click', target, verb, gesture });

export const POINTER: Topic = {
  title: 'Clicking',
  lists: {
    order: 'above|before|in front of|ahead of|below|after|under|beneath|underneath|behind',
    layer:
      'it|this|that|here|[the|this|that] (dialog|dialogue|modal|popup|pop up|box|menu|prompt|panel)',
    click: '[left|single] (click|tap|press|hit|push|touch|punch|smash) [on]',
    open: 'open [up]|bring up|pull up|show [me]|see|view|display|look at|launch|follow|visit',
    go: '(go|head|jump|move|switch|navigate|flip|change|skip|get|return|come) [back|over] (to|into|in to)|take me [back] to|back to',
    choose: 'choose|select|pick|use|go (with|for)|opt for|take|grab|give me|highlight',
  },
  rules: [
    {
      does: 'Clicks a control.',
      says: ['<click> {target}', 'give {target} a (click|tap|press)'],
      examples: ['click Save', 'press the second Edit button', 'tap the gear'],
      intent: click('click'),
    },
    {
      does: 'Double-clicks.',
      says: ['(double (click|tap)|doubleclick) [on] {target}'],
      examples: ['double-click the report'],
      intent: click('click', 'double'),
    },
    {
      does: 'Right-clicks.',
      says: [
        '(right|secondary|context) click [on] {target}',
        '(open|show|bring up) [the] (context|right click) menu (for|of|on) {target}',
      ],
      examples: ['right-click the report'],
      intent: click('click', 'right'),
    },
    {
      does: 'Opens a link, menu, list or tab, unless it is open.',
      says: ['<open> [whats|what is|the ones that are] {target}'],
      examples: ['open the Account menu'],
      intent: click('open'),
    },
    {
      does: 'Goes to a tab, link, field or heading.',
      says: ['<go> {target}'],
      examples: ['go to the billing city', 'switch to Reviews'],
      intent: click('go'),
    },
    {
      does: 'Selects an option, radio button, row or day, unless it is selected.',
      says: [
        '<choose> {target}',
        '(filter [it|them] (by|to|on|for)|(only|just) show [me]|show [me] (only|just)) {target}',
      ],
      examples: ['select express delivery', 'pick the eighth'],
      intent: click('choose'),
    },
    {
      does: 'Puts the focus on a control without clicking it.',
      says: [
        'focus [on|in] {target}',
        '(put|place|move|set) [the|my] (cursor|caret|focus) (in|into|on|to) {target}',
        'click (in|into|inside) {target}',
      ],
      examples: ['focus the search box'],
      intent: ({ target }) => ({ kind: 'focus', target }),
    },
    {
      does: 'Moves the pointer over a control.',
      says: [
        '(hover [over|on]|mouse over|point (at|to)) {target}',
        '(move|put|hold|hover) [the|my] (mouse|pointer) (over|on|to|onto) {target}',
      ],
      examples: ['hover over the avatar'],
      intent: ({ target }) => ({ kind: 'hover', target }),
    },
    {
      does: 'Drags one thing to another.',
      says: [
        '(drag [and drop]|drop|move) {target} [over|up|down] (to|onto|into|on|in|on top of) {other}',
        'drag {target} and drop it (on|onto|in|into) {other}',
      ],
      examples: ['drag the logo to the Done column'],
      intent: ({ target, other }) => ({ kind: 'drag', target, onto: other }),
    },
    {
      does: 'Reorders a list.',
      says: ['(drag|move|put) {target} [up|down] [to] [just|right] <order> {other}'],
      examples: ['drag Milk above Bread'],
      intent: ({ target, other, order = '' }) => ({
        kind: 'drag',
        target,
        onto: other,
        edge: /above|before|front|ahead/.test(order) ? 'before' : 'after',
      }),
    },
    {
      does: 'Closes a dialog, menu or notice without agreeing to it.',
      says: [
        '(close|dismiss|shut|get rid of|hide) {target}',
        '(get [me] out of|back out of|cancel [out of]|exit|leave|escape) <layer>',
        'make {target} go away',
        'dismiss|close|back out|go away',
      ],
      examples: ['close this dialog', 'dismiss the banner'],
      intent: ({ target }) => ({ kind: 'dismiss', target: target || 'it' }),
    },
    {
      does: 'Presses the main button of the form that you are in.',
      says: ['(submit|send) [it|that|this|(the|this) form] [off|in]'],
      examples: ['send it', 'submit the form'],
      intent: () => ({ kind: 'submit' }),
    },
  ],
};
