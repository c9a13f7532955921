import { MOST_CONTROLS, SMALL_SCREEN, wordsOf } from '#contract';
import type { Control } from '#vocabulary';
import type { Sighting } from './describe.ts';
import type { Scope } from './widget.ts';

/** Enough of a word to survive its ending: "wrap", "wrapping". */
const STEM = 4;
/** With `MOST_CONTROLS` names, keeps an observation within one bus message. */
const MOST_CHARACTERS = 150_000;

/** Whether a name shares a word with what was said. */
export function mentionedIn(said: string[]): (name: string) => boolean {
  const stems = new Set(said.map((word) => word.slice(0, STEM)));
  return (name) => wordsOf(name).some((word) => stems.has(word.slice(0, STEM)));
}

/** Of a large window: what is in view, and of the rest what was named. Parents come along. */
export function shortlist(sightings: Sighting[], scope: Scope): Control[] {
  const whole = scope.thorough || sightings.length <= SMALL_SCREEN;
  const rankOf = ({ control, widget, row }: Sighting): number => {
    if (control.role === 'page' || control.focused || scope.keep.has(widget.key)) return 0;
    if (scope.wanted(control.name) || (row && scope.wanted(row.control.name))) return 1;
    const blank = control.role === 'cell' && control.value === '';
    return blank || control.obstacle === 'closed' || control.obstacle === 'offscreen' ? 3 : 2;
  };
  const ranked = sightings
    .map((sighting) => ({ id: sighting.control.id, rank: rankOf(sighting) }))
    .filter(({ rank }) => whole || rank < 3)
    .sort((a, b) => a.rank - b.rank);

  const parents = new Map(sightings.map(({ control }) => [control.id, control.parent]));
  const chosen = new Set<string>();
  for (const { id } of ranked) {
    const missing: string[] = [];
    for (let at: string | undefined = id; at && !chosen.has(at); at = parents.get(at)) {
      missing.push(at);
    }
    if (chosen.size + missing.length > MOST_CONTROLS) break;
    for (const each of missing) chosen.add(each);
  }
  return withinBudget(sightings.map(({ control }) => control).filter(({ id }) => chosen.has(id)));
}

/** A text too long to send is left out whole: offsets into part of one would mislead. */
function withinBudget(controls: Control[]): Control[] {
  const focused = controls.find((control) => control.focused)?.value?.length ?? 0;
  let left = MOST_CHARACTERS - (focused > MOST_CHARACTERS ? 0 : focused);
  return controls.map((control) => {
    const { value = '', selection: _selection, ...rest } = control;
    if (value.length > (control.focused ? MOST_CHARACTERS : left)) return rest;
    if (!control.focused) left -= value.length;
    return control;
  });
}
