import { diffWordsWithSpace } from 'diff';
import { difference, type Splice } from '#contract';
import type { Control, Move } from '#vocabulary';
import { type Decision, make, refuse, satisfied } from '../outcome.ts';
import type { Situation } from '../situation.ts';

/** Each is a move of its own. */
const MOST_SPLICES = 60;
const MOST_CHANGED_WORDS = 1000;

export const spliced = (value: string, { range, text }: Splice): string =>
  value.slice(0, range[0]) + text + value.slice(range[1]);

/** The move that makes one splice, if the range still reads as it does now. */
export function splicing(
  field: Control,
  splice: Splice,
  summary: string,
  { scene }: Situation,
): Move {
  const { value = '' } = field;
  return {
    purpose: 'finish',
    action: {
      kind: 'edit',
      target: scene.targetOf(field),
      ...splice,
      was: value.slice(...splice.range),
    },
    expect: { kind: 'text', id: field.id, is: spliced(value, splice), loosely: false },
    summary,
    subject: field.id,
  };
}

/**
 * The next move towards a field's holding `aim`. A rich editor is changed a run of words at a
 * time, so that the formatting between them stays.
 */
export function rewrite(
  field: Control,
  aim: string,
  summary: string,
  situation: Situation,
): Decision {
  const { value = '' } = field;
  if (value === aim) return satisfied('The text already reads so.', field);
  const splices = field.format === 'rich' ? splicesOf(field, aim) : [difference(value, aim)];
  const last = splices?.at(-1);
  if (!splices || !last || splices.length > MOST_SPLICES)
    return refuse(`That is more than ${MOST_SPLICES} changes. Select a part of the text first.`);
  const move = splicing(field, last, summary, situation);
  return make(splices.length === 1 ? move : { ...move, purpose: 'approach', commits: true, aim });
}

/** Carries on with a rewrite, unless the editor did not take the last move as it was meant. */
export function rewriteOn(
  field: Control,
  { aim = '', expect, summary }: Move,
  situation: Situation,
): Decision {
  return expect.kind === 'text' && expect.is === field.value
    ? rewrite(field, aim, summary, situation)
    : refuse(
        'The editor did not take a change, so the rest were not made. “Undo that” puts it back.',
      );
}

function splicesOf({ value = '', styles = [] }: Control, aim: string): Splice[] | undefined {
  // Whole lines, so that words are compared whole.
  const { range } = difference(value, aim);
  const start = range[0] && value.lastIndexOf('\n', range[0] - 1) + 1;
  const tail = value.length - (value + '\n').indexOf('\n', range[1]);
  const [was, is] = [value, aim].map((text) => text.slice(start, text.length - tail));
  const parts = diffWordsWithSpace(was!, is!, { maxEditLength: MOST_CHANGED_WORDS });
  if (!parts) return undefined;

  const edges = new Set(styles.flatMap((each) => each.range));
  const splices: Splice[] = [];
  let at = start;
  for (const { added, removed, value: text } of parts) {
    const end = added ? at : at + text.length;
    const open = splices.at(-1);
    const gap = open && value.slice(open.range[1], at);
    const joins =
      gap === '' ||
      (/^[^\p{L}\p{N}\n]+$/u.test(gap ?? '') && !edges.has(at) && !edges.has(open!.range[1]));
    if ((added || removed) && open && joins) {
      open.text += gap + (added ? text : '');
      open.range[1] = end;
    } else if (added || removed) splices.push({ range: [at, end], text: added ? text : '' });
    at = end;
  }
  return splices;
}
