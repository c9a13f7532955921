import { wordsOf } from '#contract';
import type { Control, Move } from '#vocabulary';
import { quote } from '../fields/text.ts';
import { pressOn } from '../moves.ts';
import { FIT, make, type Outcome, outcome, refuse } from '../outcome.ts';
import { type Situation, subjectOf } from '../situation.ts';
import { fitText } from '../values/text.ts';
import { command } from './own-command.ts';
import { placeFor } from './save-place.ts';

const EXTENSION = /\.\w{1,5}$/;

const takesALine = (control: Control | undefined): control is Control =>
  control?.editable === true &&
  control.role !== 'cell' &&
  !(control.multiline || control.terminal || control.secure);

/** Gives a command that asks for one line, such as a name, then answers it and presses Enter. */
export function prompted(names: string[], answer: string, situation: Situation): Outcome {
  const { scene, trail, step } = situation;
  const summary = step.said.replace(/^\p{Lu}/u, (first) => first.toLowerCase());
  const field = takesALine(scene.focused) ? scene.focused : undefined;
  const last = trail.at(-1);
  const next = (move: Omit<Move, 'summary'>): Outcome =>
    outcome(FIT.likely, make({ ...move, summary }));

  if (last?.expect.kind === 'text') {
    if (field?.id !== last.expect.id || field.value !== last.expect.is) {
      return outcome(FIT.likely, refuse(`The app did not take ${quote(last.expect.is)}.`));
    }
    const action = pressOn(field, ['Enter'], scene);
    // A search goes on in its field. A name has been taken only when its field has gone.
    const kind = names.includes('find') ? 'keyed' : 'gone';
    return next({ purpose: 'finish', action, expect: { kind, id: field.id } });
  }

  const isAsked = last?.expect.kind === 'prompt' && field?.id !== last.expect.besides;
  const isOpen = field && (isAsked || (!last && isPromptOf(names, field, situation)));
  // Going to a folder takes the focus from the field.
  const left = names.includes('save as') ? subjectOf(situation) : undefined;
  const asking = left ?? (isOpen ? field : undefined);
  if (asking) {
    const { name, first } = names.includes('save as')
      ? placeFor(answer, asking, situation)
      : { name: answer };
    if (first) return outcome(FIT.likely, first);
    const text = withExtension(fitText(name, asking, ''), asking);
    return next({
      purpose: 'approach',
      action: { kind: 'fill', target: scene.targetOf(asking), text },
      expect: { kind: 'text', id: asking.id, is: text, loosely: false },
      commits: true,
    });
  }
  if (last?.expect.kind === 'prompt') {
    return outcome(FIT.likely, refuse(`The app did not ask for ${quote(answer)}.`));
  }

  const given = command(names, situation);
  const { decision } = given;
  if (decision.type !== 'target.resolved' || decision.move.purpose !== 'finish') return given;
  const expect = { kind: 'prompt', besides: field?.id } as const;
  return {
    ...given,
    decision: make({ ...decision.move, purpose: 'approach', expect, commits: true }),
  };
}

/** The command has been given already, and its field has the focus. */
function isPromptOf(names: string[], field: Control, { scene }: Situation): boolean {
  const dialog = scene.ancestors(field).find(({ role }) => role === 'dialog');
  const labels = [dialog?.name ?? '', ...scene.labelsOf(field).map(({ text }) => text)];
  return labels.some((label) => names.some((name) => wordsOf(label).join(' ').startsWith(name)));
}

/** Apps offer a file's name with all but its extension selected. */
function withExtension(name: string, { value = '', selection }: Control): string {
  const rest = selection?.[0] === 0 && selection[1] > 0 ? value.slice(selection[1]) : '';
  return EXTENSION.test(rest) && rest.startsWith('.') && !EXTENSION.test(name) ? name + rest : name;
}
