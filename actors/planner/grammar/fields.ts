import type { IntentOf, LetterCase } from '#vocabulary';
import { numberIn } from '../parsing/numbers.ts';
import type { Rule, Topic } from './rule.ts';

export const set =
  (verb: IntentOf<'set'>['verb']): Rule['intent'] =>
  ({ target, value }, quoted) =>
    /^(the|a|an|my)$|^sure\b/i.test(target) || (!quoted && /^sure\b|^it$/i.test(value))
      ? undefined
      : {
          kind: 'set',
          target: target || (verb === 'set' ? 'it' : undefined),
          value,
          quoted,
          verb,
        };

export function letterCaseOf(words = ''): LetterCase {
  if (/lower|small/.test(words)) return 'lower';
  if (/sentence/.test(words)) return 'sentence';
  return /title|capitali/.test(words) ? 'title' : 'upper';
}

/** A quantity, the word for more of it, and those for less. */
const COMPARATIVES = [
  ['volume', 'louder', 'quieter', 'softer'],
  ['brightness', 'brighter', 'dimmer', 'darker'],
  ['speed', 'faster', 'slower'],
  ['temperature', 'warmer', 'cooler', 'colder'],
];

export const FIELDS: Topic = {
  title: 'Fields, lists and sliders',
  lists: {
    ought: 'should|must|will|(needs|need|has|have|ought|is going|is|is supposed|is meant) to',
    less: 'off|from|away from',
    fewer: 'fewer|less',
    minus: 'take (off|away)|subtract',
    bounded: 'from|between',
    comparative: COMPARATIVES.flatMap((words) => words.slice(1)).join('|'),
    change:
      'set|change|update|switch|make|edit|correct|adjust|move|put|turn|bring|slide|drag|bump|push|raise|lower|increase|decrease|reduce|drop|rename|reschedule|postpone|reset|modify|alter|take|crank|knock|cut|limit|extend|assign',
    into: 'in|into|in to|inside|as|for|under|on',
    case: '(upper|lower|title|sentence) case|uppercase|lowercase|[all] (caps|capitals|capital letters)|small letters',
    raise: 'increase|raise|boost|increment|bump',
    lower: 'decrease|lower|reduce|decrement|drop',
    nudge: 'make|turn|move|slide|push|bring|bump|nudge|crank|put|take|knock|drag|dial|pull',
    way: 'up|down|higher|lower|bigger|larger|smaller|[to the] (left|right)',
    fully: 'all the way|right|fully|completely|as far as it (goes|will go)',
    bit: 'a [little|tiny] (bit|little|notch|step|touch|tad)|slightly|some',
  },
  rules: [
    {
      does: 'Changes the letter case of a field.',
      says: [
        '(make|put|change|convert|turn|set) {target} [to|in|into] [all] <case>',
        '<case> {target}',
      ],
      examples: ['make the title upper case'],
      intent: (said) => ({ kind: 'recase', target: said.target, to: letterCaseOf(said.case) }),
    },
    {
      does: 'Gives each word of a field a capital.',
      says: ['(capitalise|capitalize) {target}'],
      examples: ['capitalise the name'],
      intent: ({ target }) => ({ kind: 'recase', target, to: 'title' }),
    },
    {
      does: 'Copies one field into another.',
      says: [
        '(copy|duplicate) [over] [whats in|what is in|(the (text|value|contents)) (of|in|from)] {other} [over|across] (to|into|in|onto) {target}',
        'copy {other} and paste it (in|into) {target}',
        '(make|set) {target} [to] ([the] same as|match|equal to) {other}',
        '{target} [is|<ought> be] [the] same as {other}',
      ],
      examples: ['copy the billing name into the shipping name'],
      intent: ({ other, target }) => ({ kind: 'copy', target: other, onto: target }),
    },
    {
      does: 'Moves a slider or number by a step, by an amount, or to its end.',
      says: [
        '(<raise>|<lower>) {target} [by] [<bit>|<fully>]',
        '(<raise>|<lower>) {target} by {other}',
        '[<nudge>] {target} [<fully>|<bit>] <way> [[by] <bit>|<fully>]',
        '[<nudge>] {target} <way> [by] {other}',
        '<nudge> <way> {target} [[by] <bit>|<fully>|by {other}]',
        'add {other} [[more] to|more|extra] {target}',
        '<minus> {other} {target}',
        '(take|subtract|knock) {other} <less> {target}',
        '{other} (more|extra|<fewer>) {target}',
      ],
      examples: ['turn the volume up by ten', 'turn the bass all the way down'],
      intent(said) {
        const { target, other, way = '', nudge, raise, lower, fully } = said;
        if (other && !isAmount(other)) return undefined;
        if (way && !nudge && !fully && !said.bit && target.includes(' ')) return undefined;
        const up =
          !lower &&
          !said.less &&
          !said.fewer &&
          !said.minus &&
          (raise !== undefined || !/down|lower|left|smaller/.test(way));
        return { kind: 'adjust', target, up, by: other || undefined, fully: fully !== undefined };
      },
    },
    {
      does: 'The same, for the slider that the word implies.',
      says: ['[(make|turn) it] [<bit>] <comparative>'],
      examples: ['a bit louder'],
      intent({ comparative = '' }) {
        const [target = '', more = ''] =
          COMPARATIVES.find((words) => words.includes(comparative)) ?? [];
        return { kind: 'adjust', target, up: comparative === more, fully: false };
      },
    },
    {
      does: 'Moves it to its highest.',
      says: ['(max out|maximise|maximize) {target}', 'max {target} out'],
      examples: ['max out the brightness'],
      intent: ({ target }) => ({ kind: 'adjust', target, up: true, fully: true }),
    },
    {
      does: 'Gives a field a value: text, a number, a date or one of its options.',
      says: [
        '<change> {target} [up|down|back|over] (to [say|read|be]|as|at|into) {value}',
        'make {target} [say|read|be] {value}',
        '(put|set) {target} on {value}',

        '(make|name|assign|set) {value} [as] (the|my|our) {target}',
        'give {target} (a value of|the value) {value}',
        'fill [in|out] {target} [in] (with|as) {value}',
        '(put [in|down]|enter|write [in|down]|fill in|insert|input|stick|pop|use|key in) {value} [in] <into> {target}',
        '(for|in|under|as|on) {target} [lets|ill|i want|id like] (put|enter|write|type|say|do|have|i want|id like|i need|make it|set it to|<choose>) [in] {value}',
        '(put|enter|write) {value} [in] (there|here)',
        '(switch|change|go) from {target} to {value}',
        '(i want|id like|i need|get|have) {target} [set|changed|moved] (to [be|say]|as) {value}',
        'replace {target} with {value}',
        '(write|put|enter) (in|into) {target} {value}',
        '(leave|add|write|put) (a|an) {target} (saying|that says) {value}',
        '(make sure|ensure) [that] {target} (is [set to]|says|reads) {value}',
        '{target} <ought> (be [set to|changed to]|say|read) {value}',
      ],
      examples: [
        'put Oslo in the shipping city',
        'set the volume to sixty five',
        'set the return date to the fourteenth of June',
        'set the title to "Save, then publish"',
      ],
      intent: set('set'),
    },
    {
      does: 'Sets both ends of a range.',
      says: ['(<change>|filter|select|pick|choose) {target} [to [be|run|go]] <bounded> {value}'],
      examples: ['set the price from ten to fifty'],
      intent: (said, quoted) =>
        / (to|and|until|till|through) /i.test(said.value)
          ? set('set')({ ...said, value: `${said.bounded} ${said.value}` }, quoted)
          : undefined,
    },
    {
      does: 'Names the thing that you are making.',
      says: ['(call|name) (it|this|that) {value}'],
      examples: ['call it Summer trip'],
      intent: (said, quoted) => set('set')({ ...said, target: 'name' }, quoted),
    },
    {
      does: 'Types into a named field, and leaves its suggestions alone.',
      says: [
        'type [in|out] {value} <into> {target}',
        'type (in|into) {target} (field|box) {value}',
      ],
      examples: ['type lamp in the search box'],
      intent: set('type'),
    },
    {
      does: 'Chooses from a list.',
      says: [
        '<choose> {value} (from|in|as|for|under|on|out of) {target}',
        '(<choose>|(switch|change|set it) to) {value}',
        '(filter|show|group) [by] {target} (by|to) {value}',
        '(answer|say|reply) {value} (to|for|on) {target}',
        '(rate|give) {target} {value}',
        '(put|file) (it|this|that) (in|into|under) {value}',
        'filter [it|them] (by|to|on|for) {value}',
      ],
      examples: ['choose Lisbon as the destination'],
      // To take one thing out of another is to remove it.
      intent: (said, quoted) =>
        said.choose === 'take' && said.target ? undefined : set('choose')(said, quoted),
    },
    {
      does: 'Adds to a list of several choices, or to the end of a field.',
      says: [
        '(add|append|include) {value} (to [the end of]|in|into|under|as) {target}',
        '(add|include) {value}',
      ],
      examples: ['add breakfast to the extras'],
      intent: set('add'),
    },
    {
      does: 'Takes a choice away.',
      says: [
        '(remove|take|drop|delete|deselect|unselect|untick|uncheck|get rid of) {value} (from|off [of]|out of|in) {target}',
        '(remove|drop|deselect|unselect|take off) {value}',
      ],
      examples: ['take parking off the extras'],
      intent: set('remove'),
    },
    {
      does: 'Empties a field.',
      says: [
        '(clear|empty|wipe|erase|blank) [out] {target} [out]',
        '(delete|remove|clear [out]|erase|wipe [out]|get rid of) (everything|whatever is|whats|what is|[all] the (text|contents)) (in|from|of) {target}',
        '(leave|make|i want|i need) {target} (blank|empty|cleared|emptied)',
        '{target} <ought> be (blank|empty|cleared)',
      ],
      examples: ['clear the city'],
      intent: ({ target }) => ({ kind: 'clear', target }),
    },
    {
      does: 'Sorts a table or list.',
      says: [
        '[re] (sort|order|arrange|rank) {other}',
        '(put|show|list) {other} order',
        '[put|show [me]|list|with] {other} (first|on top|at the top)',
      ],
      examples: ['sort by price, highest first', 'cheapest first'],
      intent: ({ other }) => ({ kind: 'sort', words: other }),
    },
    {
      does: 'Searches with the page’s own search box.',
      says: [
        '(search [[in|on] (this|the) {target}|here] for|search|look up|look for) {text}',
        'filter [it|them|the {target}] (by|on|for) {text}',
      ],
      examples: ['search this site for lamps'],
      intent: ({ text, target }) =>
        /^(web|internet)$/i.test(target)
          ? undefined
          : { kind: 'search', query: text, where: 'site' },
    },
  ],
};

const isAmount = (words: string): boolean =>
  numberIn(words.replace(/\s*(%|per ?cent|steps?|notch(es)?|points?|more|degrees?)$/i, '')) !==
  undefined;
