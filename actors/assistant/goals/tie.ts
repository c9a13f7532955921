import type { Attempt, Control, Tie } from '#vocabulary';
import { wordsForExtreme } from './extremes.ts';
import { listsIn } from './lists.ts';
import { isNamedWhole, type Option } from './options.ts';
import { type Deed, partsAskingFor } from './parts.ts';
import { titleOf } from './permitted.ts';
import { isOperable, type Sight } from './sight.ts';
import { type Wish, wishOf } from './wish.ts';

const ONLY_KEEPS = /^(save|apply|update)( (?!as$|all$)\p{L}+)?$/iu;

/**
 * How the goal's own words ask for a change, if they do: the control, and no other like it, and
 * the value. No model has a say in this.
 */
export function tieOf(option: Option, sight: Sight, wish: Wish, taken: Attempt[]): Tie | undefined {
  const { control } = option;
  const act = option.changes ? actOf(option, sight) : undefined;
  if (!act || !control) return undefined;
  const changes = taken.filter((each) => each.changes);
  const answered = changes.flatMap(({ tie }) => tie?.parts ?? []);
  // Parts are taken in order. A change that the user confirmed may have dealt with one.
  const furthest = answered.length + changes.filter(({ tie }) => !tie).length;
  const label = sight.labelOf(control);
  const twins = sight.controls.filter(
    (each) => each !== control && isOperable(each) && sight.labelOf(each) === label,
  );

  for (const [at, part] of wish.parts.slice(0, furthest + 1).entries()) {
    const meaningOf = whereIn(sight, wishOf(part));
    const asking = (each: Control): number[] =>
      partsAskingFor({ ...act, where: meaningOf(each) }, wish.parts, at);
    const parts = answered.includes(at) ? [] : asking(control);
    if (parts.length === 0 || twins.some((twin) => asking(twin).length > 0)) continue;
    if (!mayHaveUnseenTwin(option, sight, wishOf(part))) return { parts, shows: act.shows };
  }

  const last = changes.at(-1);
  const isSaving =
    act.kind === 'press' &&
    ONLY_KEEPS.test(label) &&
    last?.said.startsWith('click') === false &&
    sight.controls.some(({ id }) => id === last.subject) &&
    option.isBeside(last.subject);
  return isSaving ? { parts: [] } : undefined;
}

function actOf(
  { intent, control }: Option,
  sight: Sight,
): (Omit<Deed, 'where'> & Pick<Tie, 'shows'>) | undefined {
  if (!intent || !control) return undefined;
  const name = sight.labelOf(control);
  if (intent.kind === 'set')
    return { kind: 'set', name, value: intent.value, shows: `${name}: ${intent.value}` };
  if (intent.kind === 'toggle') {
    const kind = intent.on ? 'on' : 'off';
    return { kind, name, shows: `${name} is ${kind}` };
  }
  // To pick one of a group is to replace what the group holds.
  if (/radio|option/.test(control.role)) {
    const shows = `${name} is ${control.role === 'radio' ? 'on' : 'selected'}`;
    return { kind: 'set', name: sight.around(control)[0]?.name ?? '', value: name, shows };
  }
  return { kind: 'press', name };
}

/** The words by which one part of a goal may say which control it means. */
function whereIn(sight: Sight, part: Wish): (control: Control) => string {
  const extremes = wordsForExtreme(sight, part);
  const columns = sight.controls.filter(({ role }) => role === 'columnheader');
  return (control) => {
    const row = sight.rowOf(control);
    const section =
      sight.around(control).find(({ role, name }) => /group|dialog|table/.test(role) && name) ??
      sight.controls
        .slice(0, sight.controls.indexOf(control))
        .findLast(({ role, obstacle }) => role === 'heading' && obstacle !== 'closed');
    const ofRow = row
      ? [sight.recordOf(row), extremes.get(row), ...columns.map(({ name }) => name)]
      : [];
    return [section?.name, ...ofRow].join(' ');
  };
}

/** In a list that is only partly drawn, a few words of a row may fit another as well. */
const mayHaveUnseenTwin = (option: Option, sight: Sight, part: Wish): boolean =>
  listsIn(sight, part).some(({ rows, incomplete }) => incomplete && rows.includes(option.row!)) &&
  !isNamedWhole(titleOf(option), part.terms) &&
  !wordsForExtreme(sight, part).has(option.row!);
