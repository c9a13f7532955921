import type { Control, IntentOf } from '#vocabulary';
import { settle } from '../finding/locate.ts';
import { absent, type Decision, FIT, make, type Outcome, outcome, refuse } from '../outcome.ts';
import { isReachable } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';
import { fitText } from '../values/text.ts';
import { fitIn } from './fit-in.ts';
import { exactly } from './punctuate.ts';
import { splicing } from './rewrite.ts';
import { caretOf } from './spans.ts';
import { endsSentence } from './units.ts';
import { NO_LINE_BREAKS, pieceFor, shown } from './wording.ts';

type Typing = IntentOf<'type'>;

/** Below anything that the words name or mean. */
const UNFOCUSED = 0.3;
const NAMES_A_FIELD = /\b(in|into|inside) (the |my )?([\w-]+ ){1,3}(field|box|bar|input)\.?$/i;
/** Prose has boxes and bars of its own: "we met in the hotel bar". */
const SURELY_A_FIELD = /\b(field|input|(search|text|address) (box|bar))\.?$/i;
const MAY_NAME_A_FIELD = /\b(in|into|inside|under) (the|my) ([\w-]+ ){0,3}[\w.-]+$/i;
const NO_FOCUS = 'No text field has the focus.';

export function type(intent: Typing, situation: Situation): Outcome {
  const { scene, step, sense } = situation;
  const { verb, text, quoted } = intent;
  const mayBeAddressed = verb !== 'dictation' && !quoted;
  const field = scene.focused;
  const isAddressed = NAMES_A_FIELD.test(text) && (!field?.multiline || SURELY_A_FIELD.test(text));
  if (mayBeAddressed && isAddressed) return absent('There is no such field here.');
  if (field?.editable && isReachable(field))
    return outcome(fitOf(intent, field, situation), typeInto(field, intent, situation));

  const mayChoose = verb !== 'write' && !(mayBeAddressed && MAY_NAME_A_FIELD.test(text));
  if (!mayChoose || (!sense && !step.among)) return absent(NO_FOCUS);
  const fields = scene.controls
    .filter((control) => control.editable && isReachable(control) && !control.disabled)
    .filter(({ role }) => role !== 'cell')
    .map((control) => ({ control, score: UNFOCUSED, why: 'it takes text', named: false }));
  if (fields.length === 0) return absent(NO_FOCUS);
  const query = { words: text, noun: 'field', suits: () => 0 };
  return settle(situation, query, fields, (chosen) => typeInto(chosen, intent, situation));
}

function fitOf({ verb }: Typing, { multiline }: Control, { step }: Situation): number {
  if (verb === 'dictation' || verb === 'spell') return FIT.certain;
  const hasRival = step.readings.some(
    (other) => other.kind === 'edit' || (other.kind === 'set' && other.verb !== 'imply'),
  );
  if (verb === 'type' && !hasRival) return multiline ? FIT.certain : FIT.likely;
  return multiline ? FIT.fair : FIT.fallback;
}

function typeInto(field: Control, intent: Typing, situation: Situation): Decision {
  const { scene, spoken } = situation;
  const { verb, text, quoted } = intent;
  const isValue = !field.multiline && !quoted && !field.secure && !field.terminal;
  const fitted = isValue ? fitText(text, field, scene.labelsOf(field)[0]?.text ?? '') : text;
  const piece = fitted === text ? pieceFor(intent, field, situation) : exactly(fitted);
  if (!piece) return refuse(NO_LINE_BREAKS);
  if (piece.text === '') return refuse('There is nothing in that to type.');

  const range = caretOf(field);
  const manner = { verbatim: quoted, opensUtterance: spoken && verb === 'dictation' };
  // One spelt letter belongs to the word at the caret.
  const isLetter = verb === 'spell' && [...text].length === 1;
  const splice = isLetter ? { range, text } : fitIn(field, range, piece, manner);
  const summary = `type ${field.secure ? 'the secret' : shown(splice.text)}`;
  const isBlind = field.value === undefined || field.terminal || field.role === 'cell';
  if (!isBlind) return make(splicing(field, splice, summary, situation));
  return make({
    purpose: 'finish',
    action: { kind: 'edit', target: scene.targetOf(field), text: spaced(splice.text, field) },
    expect: field.value === undefined ? { kind: 'nothing' } : { kind: 'keyed', id: field.id },
    summary,
  });
}

/** Where prose cannot be read, the next sentence will not know that it needs a space. */
const spaced = (text: string, { value, format }: Control): string =>
  value === undefined && format === 'rich' && endsSentence(text) ? `${text} ` : text;
