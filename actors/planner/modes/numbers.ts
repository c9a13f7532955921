import { wordsOf } from '#contract';
import type { Intent, ModeOf, Step } from '#vocabulary';
import { spokenNumberIn } from '../parsing/numbers.ts';

const REFRESH: Step = { said: '', readings: [{ kind: 'numbers', refresh: true }] };

const changesMode = ({ kind }: Intent): boolean => /^(dictate|numbers|grid|leave)$/.test(kind);

/**
 * Ties each number that the steps use for a control to the control that bears it, and ends with a
 * step that numbers whatever they bring into view. With no numbers shown, it unties them.
 */
export function numbered(steps: Step[], mode?: ModeOf<'numbers'>): Step[] {
  const own = steps.filter(({ said }) => said !== REFRESH.said);
  const tied = own.map((step): Step => {
    const found = [...new Set(step.readings.flatMap(descriptionsIn))].flatMap((words) => {
      const number =
        mode &&
        spokenNumberIn(
          wordsOf(words)
            .join(' ')
            .replace(/^number /, ''),
        );
      const control = number ? mode.controls[number - 1] : undefined;
      return control ? [{ words, id: control.id }] : [];
    });
    return found.length > 0 || step.numbered ? { ...step, numbered: found } : step;
  });
  return mode && !own.at(-1)?.readings.some(changesMode) ? [...tied, REFRESH] : tied;
}

function descriptionsIn(intent: Intent): string[] {
  if (intent.kind === 'loose') return [intent.words];
  // With no verb, the "to" of "to do list" would be a field and the rest its value.
  if (intent.kind === 'set' && /imply|guess/.test(intent.verb)) return [];
  const all = [
    'target' in intent && intent.target,
    'onto' in intent && intent.onto,
    intent.kind === 'edit' && intent.passage.field,
  ];
  return all.filter((words) => typeof words === 'string');
}
