import type { Action, Control, IntentOf } from '#vocabulary';
import { locate } from '../finding/locate.ts';
import { absent, FIT, make, type Outcome, outcome, refuse } from '../outcome.ts';
import { isReachable } from '../scene/roles.ts';
import { type Situation, subjectOf } from '../situation.ts';
import { choose, type Hit, lacking } from './choose.ts';
import { carryOn } from './operate.ts';
import { caretOf, findPassage, unitAt } from './spans.ts';
import { unitsOf } from './units.ts';

type Edit = IntentOf<'edit'>;

/** A refusal with this fit keeps the words from being stretched to mean some control. */
const NOT_WRITTEN = 0.3;
/** It beats typing the words out: "insert very before good". */
const NO_ANCHOR = 0.9;
/** Of two readings that are both written there, the longer is meant. */
const PER_CHARACTER = 0.0005;
const NAMED_FIELD = 0.05;
const ANY_TEXT =
  /^(the |this |my )?(document|note|message|e-?mail|draft|body|field|box|editor|file|code)$/i;

const holdsText = (control: Control): boolean =>
  control.editable === true &&
  control.value !== undefined &&
  !control.terminal &&
  !control.disabled;

export function edit(intent: Edit, situation: Situation): Outcome {
  const resumed = subjectOf(situation);
  const next = resumed && carryOn(resumed, intent.operation, situation);
  if (next) return outcome(FIT.certain, next);
  const { field } = intent.passage;
  if (field === undefined) return editAtHand(intent, situation);
  const named = editNamed(field, intent, situation);
  return named.fit === 0 && ANY_TEXT.test(field) ? editAtHand(intent, situation) : named;
}

function editNamed(words: string, intent: Edit, situation: Situation): Outcome {
  const suits = (control: Control): number =>
    Number(holdsText(control) && control.role === 'textbox');
  const found = locate(situation, { words, suits, noun: 'field', implied: true }, (field) =>
    choose(hitsIn([field], intent, situation), intent, situation),
  );
  // Otherwise the field's name would be taken for the end of the new text.
  const isPlace = found.fit >= FIT.fair && intent.operation.kind === 'replace';
  return { ...found, fit: isPlace ? FIT.certain + NAMED_FIELD : found.fit, sought: undefined };
}

/** In the field with the caret. Words that are not in a one-line field may be in an editor near it. */
function editAtHand(intent: Edit, situation: Situation): Outcome {
  const { scene, step } = situation;
  const { operation, passage, textual } = intent;
  const focused = scene.focused?.editable && isReachable(scene.focused) ? scene.focused : undefined;
  if (focused && !holdsText(focused)) return editBlind(focused, intent, situation);

  const own = hitsIn(focused ? [focused] : [], intent, situation);
  const isQuoting = passage.spans.some((span) => 'words' in span && span.words);
  const others =
    own.length > 0 || focused?.multiline || (focused && !isQuoting)
      ? []
      : scene.controls.filter(
          (control) =>
            holdsText(control) &&
            isReachable(control) &&
            (control.multiline || (isQuoting && textual && control.role === 'textbox')),
        );
  const hits = [...own, ...hitsIn(others, intent, situation)];
  const [hit] = hits;
  if (hit) {
    const fit = own.length > 0 ? fitOf(hit, intent) : textual ? FIT.fair : FIT.fallback;
    const length = hit.span.kind === 'phrase' ? Math.min(hit.span.words.length, 60) : 0;
    return outcome(fit + length * PER_CHARACTER, choose(hits, intent, situation));
  }

  const [span] = passage.spans;
  if (span?.kind === 'that' && span.unsaid) return absent(lacking(intent));
  if (!focused && others.length === 0)
    return absent(textual ? 'No text field has the focus.' : `Nothing here fits “${step.said}”.`);
  // In an editor, "delete that" is never meant for a Delete button.
  if (focused?.multiline && operation.kind === 'delete' && !isQuoting)
    return outcome(FIT.certain, refuse(lacking(intent)));
  const isSure =
    textual || (focused?.multiline && /^(delete|replace|insert)$/.test(operation.kind));
  const fit = textual && operation.kind === 'insert' ? NO_ANCHOR : isSure ? NOT_WRITTEN : 0;
  return outcome(fit, refuse(lacking(intent)));
}

/** Of a text that cannot be read, only the whole can be told. */
function editBlind(
  field: Control,
  { operation, passage, textual }: Edit,
  situation: Situation,
): Outcome {
  if (operation.kind === 'select' && passage.spans[0]?.kind === 'all' && !field.terminal) {
    const action = {
      kind: 'press',
      chords: [{ key: 'a', modifiers: ['primary'] }],
    } satisfies Action;
    return outcome(
      FIT.likely,
      make({ purpose: 'finish', action, expect: { kind: 'nothing' }, summary: 'select all' }),
    );
  }
  const reason = `The text of ${situation.scene.nameOf(field)} cannot be edited by what it says.`;
  return outcome(
    textual ? (operation.kind === 'insert' ? NO_ANCHOR : NOT_WRITTEN) : 0,
    refuse(reason),
  );
}

function hitsIn(fields: Control[], { passage, operation }: Edit, situation: Situation): Hit[] {
  return fields.flatMap((field) => {
    const found = findPassage(passage, field, situation);
    if (found) return [{ ...found, field }];
    // With nothing selected or just written, "make that bold" is about the word at the caret.
    const [span] = passage.spans;
    const takesWord = /^(style|case|correct|enclose)$/.test(operation.kind) && field.focused;
    const word =
      takesWord &&
      span?.kind === 'that' &&
      !span.unsaid &&
      unitAt(unitsOf(field, 'word'), caretOf(field));
    return word ? [{ field, span, choices: [[word]] }] : [];
  });
}

function fitOf({ field, span }: Hit, { operation, passage, textual }: Edit): number {
  if (textual) return FIT.certain;
  const isPointing = operation.kind === 'select' || operation.kind === 'delete';
  if (field.multiline) {
    // "Change the title to Plan" and "delete the note" leave a control of that very name to win.
    const isAsSaid = span === passage.spans[0] && !/^(replace|case)$/.test(operation.kind);
    return isAsSaid || span.kind !== 'phrase' ? FIT.certain : FIT.likely;
  }
  // A search box holds the very words that name the rows under it.
  if (span.kind === 'that' || span.kind === 'all')
    return operation.kind === 'caret' ? FIT.fair : FIT.likely;
  return isPointing || span.kind !== 'phrase' ? FIT.fallback : FIT.fair;
}
