// "Save it as plan in Documents" names a folder. "Save it as life in Paris" does not.
import type { Control } from '#vocabulary';
import { type Decision, make, refuse } from '../outcome.ts';
import { isReachable } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';

const PLACED = /^(.+) (?:in|into|to|on|under) (?:the |my )?(.+?)( folder)?$/i;
const USUAL = /^(home|desktop|documents|downloads|pictures|music|videos|movies)$/i;

interface Placed {
  name: string;
  /** What must come before the name is typed, unless the dialog shows that folder. */
  first?: Decision;
}

export function placeFor(answer: string, field: Control, situation: Situation): Placed {
  const { scene, step, trail } = situation;
  const [, name, folder = '', noun] = PLACED.exec(answer) ?? [];
  if (!name || /["”]|\bunquote\b/.test(step.said)) return { name: answer };
  const called = scene.controls.filter(
    (each) => isReachable(each) && each.name.toLowerCase() === folder.toLowerCase(),
  );
  // A row of the list is selected before it is open. A place in the sidebar or the path is not.
  const places = called.filter((each) => /^(button|option)$/.test(each.role));
  if (places.some(({ checked, selected }) => checked || selected)) return { name };
  if (trail.some(({ subject }) => subject === field.id))
    return { name, first: refuse(`The dialog did not go to “${folder}”.`) };

  const place = places[0] ?? called.find(({ role }) => role === 'cell');
  if (!place) {
    const first = refuse(`The dialog shows no folder “${folder}”. Go to it, then say the name.`);
    return noun || USUAL.test(folder) ? { name, first } : { name: answer };
  }
  const gesture = place.role === 'cell' ? 'double' : 'single';
  const first = make({
    purpose: 'approach',
    action: { kind: 'click', target: scene.targetOf(place), gesture },
    expect: { kind: 'reaction', id: place.id },
    summary: `go to “${place.name}”`,
    subject: field.id,
  });
  return { name, first };
}
