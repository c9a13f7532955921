import type { Rule, Topic } from './rule.ts';

const THE_SELECTION = /^(it|this|that|them|these|those|(the )?select(ion|ed \w+))?$/i;

/** `names` are what apps call the command, the likeliest first. */
const command =
  (...names: string[]): Rule['intent'] =>
  ({ target, value }) => ({
    kind: 'command',
    names,
    ...(!THE_SELECTION.test(target) && { item: target }),
    ...(value && { answer: value }),
  });

const ON_ITEM: Record<string, string[]> = {
  delete: ['move to trash', 'move to bin', 'move to wastebasket', 'trash', 'delete', 'remove'],
  copy: ['copy'],
  cut: ['cut'],
  duplicate: ['duplicate'],
};

const SIDES: Record<string, string[]> = {
  left: ['left'],
  right: ['right'],
  centre: ['center', 'centre', 'centered', 'centred'],
  justify: ['justify', 'justified'],
};

const rules: Rule[] = [
  {
    does: 'Saves, with the app’s own command.',
    says: ['save [<document>|[my|the] (work|changes)]'],
    examples: ['save the file'],
    intent: command('save'),
  },
  {
    does: 'Saves under a new name.',
    says: ['save [<document>|a copy] (as|under [the name]) {value}', 'save [<document>] as'],
    examples: ['save it as minutes.txt'],
    intent: command('save as'),
  },
  {
    does: 'Asks which file to open.',
    says: ['open [a|an|another] [existing] (file|document)'],
    examples: ['open a file'],
    intent: command('open', 'open file'),
  },
  {
    does: 'Closes the document.',
    says: ['close [the|this] (file|document)'],
    examples: ['close the document'],
    intent: command('close document', 'close file', 'close tab', 'close'),
  },
  {
    does: 'Asks how to print.',
    says: ['print [<document>]'],
    examples: ['print this'],
    intent: command('print'),
  },
  {
    does: 'Opens the app’s settings.',
    says: ['[<open>|<go>] [the|its] [app] (preferences|settings) [dialog|window]'],
    examples: ['open the preferences'],
    intent: command('preferences', 'settings', 'options'),
  },
  {
    does: 'Opens a dialog, by the name of its command.',
    says: ['<open> [the|a] [new] {other} (dialog|box|window)'],
    examples: ['open the about box'],
    intent: ({ other }) => ({ kind: 'command', names: [other, `new ${other} window`] }),
  },
  {
    does: 'Checks the spelling.',
    says: ['check [the|my] spelling', '[run [a|the]] (spell check|spellcheck) [<document>]'],
    examples: ['check the spelling'],
    intent: command('check spelling', 'spelling', 'show spelling and grammar'),
  },
  {
    does: 'Aligns the paragraph or cell.',
    says: [
      '[click] align [<paragraph>] [(to|on|in) [the]] <alignment>',
      '[click] <alignment> (align|justify) [<paragraph>]',
      '<aligning> [<paragraph>]',
    ],
    examples: ['centre this paragraph', 'align right'],
    intent({ alignment, aligning = '' }) {
      const side = (alignment ?? aligning).replace(/center|middle/, 'centre');
      const names = SIDES[side] ?? [];
      return { kind: 'command', names: [...names.map((name) => `align ${name}`), ...names] };
    },
  },
  {
    does: 'Uses the app’s Insert menu.',
    says: ['(insert|add) [a|an] [new] {other}'],
    examples: ['insert a page break'],
    intent: ({ other }) => ({ kind: 'command', names: [`insert ${other}`] }),
  },
  {
    does: 'Makes something new, and names it.',
    says: ['[create|make|add] [a] [new] <made> (called|named) {value}'],
    examples: ['make a folder called Receipts'],
    intent: (said, quoted) => command(`new ${said.made}`)(said, quoted),
  },
  {
    does: 'Renames a file or another item of a list.',
    says: ['rename {target} (to|as) {value}', 'rename {target}'],
    examples: ['rename old.txt to new.txt'],
    intent: command('rename'),
  },
  {
    does: 'Selects an item of a list, and gives the app’s command for it.',
    says: ['<handle> {target}', '(move|send|put) {target} (to|in|into) [the] (trash|bin)'],
    examples: ['copy notes.txt', 'move draft.txt to the trash'],
    intent: (said, quoted) =>
      command(...(ON_ITEM[said.handle ?? ''] ?? ON_ITEM.delete!))(said, quoted),
  },
  {
    does: 'Goes to the folder that holds this one.',
    says: [
      'go up [(a|one) (level|folder|directory)]',
      '(<go>|open|go up to) [the] (parent|enclosing) [folder|directory]',
    ],
    examples: ['go up a level'],
    intent: command('parent', 'parent folder', 'enclosing folder', 'up'),
  },
  {
    does: 'Goes into full screen, or out of it.',
    says: ['[toggle] (full screen|fullscreen) [mode]'],
    examples: ['full screen'],
    intent: command('full screen', 'fullscreen', 'enter full screen', 'exit full screen'),
  },
  {
    does: 'Leaves full screen.',
    says: ['(exit|leave|get out of) (full screen|fullscreen) [mode]'],
    examples: ['exit full screen'],
    intent: () => ({ kind: 'toggle', target: 'fullscreen', on: false }),
  },
  {
    does: 'Goes to the app’s own home.',
    says: ['go home'],
    examples: ['go home'],
    intent: command('home'),
  },
  {
    does: 'Presses a dialog’s OK.',
    says: ['submit [it|this|the form]'],
    examples: ['submit'],
    intent: command('submit', 'ok'),
  },
  {
    does: 'Leaves a dialog or menu.',
    says: ['cancel'],
    examples: ['cancel'],
    intent: command('cancel'),
  },
];

/** On a page the same words are a button's name, so they never show that this is a command. */
export const APP_COMMANDS: Topic = {
  title: 'What most apps can do',
  lists: {
    document: 'it|this|that|[the|this|my] (file|document|letter|note|spreadsheet|sheet|page)',
    paragraph: 'it|this|that|[the|this|that] (paragraph|line|text|cell|selection)',
    alignment: 'left|right|center|centre|middle',
    aligning: 'center|centre|justify',
    made: 'folder|file',
    handle: 'delete|remove|trash|copy|cut|duplicate',
  },
  rules: rules.map((rule) => ({ ...rule, vague: true })),
};
