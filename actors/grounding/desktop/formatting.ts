import type { Control, IntentOf, TextStyle } from '#vocabulary';
import { set as setField } from '../intents/set.ts';
import { turn } from '../intents/toggle.ts';
import { pressOn } from '../moves.ts';
import { absent, FIT, make, type Outcome, outcome } from '../outcome.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { edit as editText } from '../text/edit.ts';
import { type as typeText } from '../text/type.ts';
import { isMainText } from './main-text.ts';
import { commandCalled, use } from './own-command.ts';
import { editCell, isSheetCell } from './sheet.ts';

const OF_TYPE = /\b(font|style|size|zoom)\b/;
const LISTS: Partial<Record<TextStyle, string[]>> = {
  bullets: ['unordered list', 'bulleted list', 'bullet list', 'bullets'],
  numbers: ['ordered list', 'numbered list', 'numbering'],
};

/** A formatting bar's boxes only show a value until Enter applies it to the document. */
export function set(intent: IntentOf<'set'>, situation: Situation): Outcome {
  const { scene, trail } = situation;
  const last = trail.at(-1);
  const filled = last?.action.kind === 'fill' ? scene.byId(last.action.target.id) : undefined;
  if (last && filled && isInFormattingBar(filled.id, scene)) {
    const action = pressOn(filled, ['Enter'], scene);
    const expect = { kind: 'keyed', id: filled.id } as const;
    return outcome(FIT.certain, make({ purpose: 'finish', action, expect, summary: last.summary }));
  }
  const found = setField(intent, situation);
  const [best] = found.candidates;
  // "Put the calculator on the left" is not about the document that happens to be there.
  if (scene.byId(best?.id)?.multiline && /by position|last one used/.test(best?.why ?? '')) {
    return absent('To replace a whole text, say “select all” first.');
  }
  const move = found.decision.type === 'target.resolved' ? found.decision.move : undefined;
  // The clicks that edit a cell on a page would open a file here.
  if (
    move?.action.kind === 'click' &&
    move.action.target.role === 'cell' &&
    move.purpose === 'open'
  ) {
    return absent('That column cannot be edited.');
  }
  if (move?.action.kind !== 'fill' || !isInFormattingBar(move.action.target.id, scene))
    return found;
  return { ...found, decision: make({ ...move, purpose: 'approach', commits: true }) };
}

function isInFormattingBar(id: string, scene: Scene): boolean {
  const field = scene.byId(id);
  if (!field || field.multiline || !OF_TYPE.test(scene.wordsOn(field))) return false;
  const hasDocument = scene.controls.some((each) => each.format === 'rich' || isSheetCell(each));
  return hasDocument && !scene.ancestors(field).some(({ role }) => role === 'dialog');
}

/** The app draws this document itself, and does not say what it holds. */
const isDrawn = ({ format, value }: Control): boolean => format === 'rich' && value === undefined;

/** A cell is made bold, and a paragraph a list, with the app's own button. */
export function edit(intent: IntentOf<'edit'>, situation: Situation): Outcome {
  const { scene } = situation;
  const { operation, passage } = intent;
  const isWhole = passage.spans[0]?.kind === 'all' && !passage.within;
  // Keys and buttons act where the focus is, so they are not for a field that is named elsewhere.
  const named = passage.field === undefined ? undefined : editText(intent, situation);
  const [field] = named?.candidates ?? [];
  if (named && named.fit >= FIT.fair && field && field.id !== scene.focused?.id)
    return isWhole ? { ...named, fit: FIT.certain } : named;
  const jump = operation.kind === 'caret' && isWhole && toEdge(operation.edge, situation);
  if (jump) return jump;
  if (operation.kind === 'select' && isWhole && scene.focused?.format === 'rich') {
    return shortcut('a', 'select all', situation);
  }
  const { focused } = scene;
  const [from, to] = focused?.selection ?? [];
  // A Mac does not say which texts can be formatted.
  const byButton =
    focused &&
    (isSheetCell(focused) || isDrawn(focused) || (focused.format !== 'rich' && from !== to));
  const [span] = passage.spans;
  const isAtCaret = span?.kind === 'that' || (span?.kind === 'units' && span.which === 'this');
  if (operation.kind !== 'style' || !isAtCaret) {
    return editCell(intent, situation) ?? editText(intent, situation);
  }
  const names = LISTS[operation.style] ?? (byButton ? [operation.style] : []);
  const button = commandCalled(names, scene);
  if (!button) return editText(intent, situation);
  const found = use(button, 'the app’s own command', situation);
  const says = button.role === 'button' && button.checked !== undefined && !button.disabled;
  return {
    ...found,
    fit: FIT.certain,
    ...(says && { decision: turn(button, operation.on, scene) }),
  };
}

/** A word processor describes only the paragraphs in view, so its ends are reached by its keys. */
export function toEdge(edge: 'start' | 'end', situation: Situation): Outcome | undefined {
  const { scene, step } = situation;
  const { focused } = scene;
  if (!focused?.editable || /^scroll\b/i.test(step.said)) return undefined;
  if (focused.format === 'rich')
    return shortcut(edge === 'end' ? 'End' : 'Home', `go to the ${edge}`, situation);
  if (!isMainText(focused, scene)) return undefined;
  const operation = { kind: 'caret', edge } as const;
  return editText(
    { kind: 'edit', operation, passage: { spans: [{ kind: 'all' }] }, textual: true },
    situation,
  );
}

const shortcut = (key: string, summary: string, { scene }: Situation): Outcome =>
  outcome(
    FIT.certain,
    make({
      purpose: 'finish',
      action: { kind: 'press', chords: [{ key, modifiers: ['primary'] }] },
      expect: { kind: 'keyed', id: scene.focused?.id },
      summary,
    }),
  );

/** In a document, "new paragraph" is never some New button. */
export function type(intent: IntentOf<'type'>, situation: Situation): Outcome {
  const found = typeText(intent, situation);
  const isBreak =
    situation.scene.focused?.multiline && /^new (line|paragraph)\b/i.test(intent.text);
  return isBreak && found.fit > 0 ? { ...found, fit: FIT.certain } : found;
}
