import type { Control, IntentOf } from '#vocabulary';
import { enter } from '../fields/enter.ts';
import { find } from '../finding/find.ts';
import { settle } from '../finding/locate.ts';
import { likeness } from '../language/likeness.ts';
import { termsOf } from '../language/terms.ts';
import { clickOn, opening } from '../moves.ts';
import {
  absent,
  type Decision,
  FIT,
  make,
  type Outcome,
  outcome,
  refuse,
  satisfied,
} from '../outcome.ts';
import { isOperable, isPressable, isReachable } from '../scene/roles.ts';
import { escaping } from '../search/approach.ts';
import { type Situation, subjectOf } from '../situation.ts';
import { activate } from './click.ts';
import { type Ordering, orderingIn } from './ordering.ts';

/** A header cycles through at most: ascending, descending and unsorted. */
const MOST_CLICKS = 3;

export function sort({ words }: IntentOf<'sort'>, situation: Situation): Outcome {
  const ordering = orderingIn(words);
  const isMeant =
    ordering.way !== undefined || /^(re ?)?(sort|order|arrange|rank)\b/i.test(situation.step.said);
  const missing = absent(`Nothing here sorts by “${words.replace(/^by /i, '')}”.`);
  if (!isMeant || ordering.keys.length === 0) return missing;
  return (
    byOption(ordering, situation) ??
    byHeader(ordering, words, situation) ??
    byDropdown(situation) ??
    missing
  );
}

function byHeader(ordering: Ordering, words: string, situation: Situation): Outcome | undefined {
  const suits = (control: Control): number =>
    Number(control.role === 'columnheader' && isReachable(control));
  // The oldest person has the greatest age, though the oldest order has the least date.
  const byAge = /\boldest\b/i.test(words) ? [{ key: 'age', way: 'descending' as const }] : [];
  const tries = [
    ...ordering.keys.map((key) => ({
      key,
      way: key === 'age' && byAge[0] ? byAge[0].way : ordering.way,
    })),
    ...byAge,
  ];
  for (const { key, way } of tries) {
    const query = { words: key, suits, noun: 'column' };
    const matches = find(situation, query);
    if (matches.length > 0)
      return {
        ...settle(situation, query, matches, (header) => clickHeader(header, way, situation)),
        fit: FIT.likely,
      };
  }
  return undefined;
}

function clickHeader(header: Control, way: Ordering['way'], situation: Situation): Decision {
  const { scene, trail } = situation;
  const clicks = trail.filter(({ subject }) => subject === header.id).length;
  const now = header.sort ?? (clicks > 0 ? orderOfColumn(header, situation) : 'none');
  const name = scene.nameOf(header);
  if (now !== 'none' && now === (way ?? now))
    return satisfied(`It is ${clicks > 0 ? 'now' : 'already'} sorted by ${name}, ${now}.`, header);
  if (clicks >= MOST_CLICKS) return refuse(`${name} did not sort that way.`);
  const button = scene
    .descendants(header)
    .find(
      (each) =>
        isPressable(each) &&
        each.name !== '' &&
        header.name.includes(each.name) &&
        !/filter|menu/i.test(each.name),
    );
  const move = {
    action: clickOn(button ?? header, scene),
    summary: `sort by ${name}`,
    subject: header.id,
    commits: true,
  };
  return make({ ...move, purpose: 'approach', expect: { kind: 'reaction', id: header.id } });
}

/** For a header that does not say how it is sorted. */
function orderOfColumn(header: Control, { scene }: Situation): NonNullable<Control['sort']> {
  const cells = scene.controls
    .filter((cell) => cell.role === 'cell' && scene.columnOf(cell) === header)
    .toSorted((a, b) => a.box[1] - b.box[1]);
  const values = cells.map(({ name }) => name.replace(/(?<=\d),(?=\d)/g, ''));
  const steps = values
    .slice(1)
    .map((value, at) => Math.sign(value.localeCompare(values[at] ?? '', 'en', { numeric: true })));
  if (steps.includes(1) === steps.includes(-1)) return 'none';
  return steps.includes(1) ? 'ascending' : 'descending';
}

function agrees(label: string, wanted: Ordering): boolean {
  const offered = orderingIn(label);
  const [said, written] = [wanted, offered].map(({ keys }) =>
    termsOf(keys.join(' ')).filter(({ small }) => !small),
  );
  const isSameKey =
    said?.some((term) => written?.some((word) => likeness(term, word) > 0)) ?? false;
  return isSameKey && offered.way !== undefined && offered.way === (wanted.way ?? 'ascending');
}

/** "Low stock" says what some records are like, unless it stands among the ways to sort. */
const isQuality = (label: string, control: Control, { scene }: Situation): boolean =>
  /^(high|low)\W+\p{L}+$/iu.test(label) &&
  ![scene.wordsOn(control), ...scene.around(control).map(({ text }) => text)].some((text) =>
    /\b(sort|order by)/i.test(text),
  );

/** An option, button or link such as "Price: low to high". */
function byOption(ordering: Ordering, situation: Situation): Outcome | undefined {
  const { scene } = situation;
  for (const field of scene.controls.filter(isReachable)) {
    const value = field.options?.find(
      (option) => agrees(option, ordering) && !isQuality(option, field, situation),
    );
    if (value)
      return outcome(FIT.likely, enter({ field, value, quoted: true, verb: 'set', situation }));
  }
  const matches = scene.controls
    .filter(
      (control) =>
        isOperable(control) &&
        control.role !== 'combobox' &&
        !scene.ancestors(control).some(({ role }) => role === 'columnheader') &&
        agrees(control.name, ordering) &&
        !isQuality(control.name, control, situation),
    )
    .map((control) => ({ control, score: FIT.likely, why: 'that order', named: false }));
  if (matches.length === 0) return undefined;
  return settle(
    situation,
    { words: 'sort', noun: 'option', suits: () => 0 },
    matches,
    (control, match) => activate(control, match, { verb: 'choose', gesture: 'single' }, situation),
  );
}

function byDropdown(situation: Situation): Outcome | undefined {
  const { scene, trail } = situation;
  const opened = subjectOf(situation);
  const popup = scene.byId(opened?.popup);
  if (opened)
    return popup && trail.length === 1
      ? outcome(FIT.likely, make(escaping(popup, 'retreat', scene)))
      : undefined;
  const suits = (control: Control): number =>
    Number(control.expanded === false && !control.options);
  const [dropdown] = find(situation, { words: 'sort', suits, noun: 'list' });
  return (
    dropdown &&
    outcome(FIT.likely, make({ ...opening(dropdown.control, scene), subject: dropdown.control.id }))
  );
}
