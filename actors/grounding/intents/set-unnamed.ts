import type { Control, IntentOf } from '#vocabulary';
import { enter } from '../fields/enter.ts';
import { chooseNative, pickOption } from '../fields/options.ts';
import { settle } from '../finding/locate.ts';
import { likeness } from '../language/likeness.ts';
import { termsOf } from '../language/terms.ts';
import { absent, FIT, type Outcome, outcome, refuse } from '../outcome.ts';
import { isField, isReachable } from '../scene/roles.ts';
import { isVirtual } from '../search/virtual-list.ts';
import type { Situation } from '../situation.ts';

const RELATED = 0.22;

/** "Choose Norway": whichever list has that option. */
export function setUnnamed(intent: IntentOf<'set'>, situation: Situation): Outcome {
  const { scene } = situation;
  const { value, verb } = intent;
  const use = (field: Control) => enter({ ...intent, field, situation });
  const fitOf = (field: Control): number => {
    const entry = { ...intent, field, situation };
    if (field.options) return verb === 'choose' || field.multiple ? chooseNative(entry).fit : 0;
    const closed = scene.controls.filter(
      ({ opener, role }) => opener === field.id && role === 'option',
    );
    return pickOption(
      entry,
      verb === 'remove' ? (field.chosen ?? []) : closed.map(({ name }) => name),
      refuse,
    ).fit;
  };
  const matches = scene.controls
    .filter((control) => isField(control) && isReachable(control))
    .map((control) => ({
      control,
      score: fitOf(control) * 0.9,
      why: `offers “${value}”`,
      named: false,
    }))
    .filter(({ score }) => score > 0);
  if (matches.length > 0)
    return settle(situation, { words: value, noun: 'option', suits: () => 0 }, matches, use);

  const field = verb === 'remove' ? undefined : likeliestDropdown(intent, situation);
  if (!field) return absent(`There is no option here that fits “${value}”.`);
  return outcome(field.expanded ? FIT.fallback : FIT.meaning - 0.02, use(field));
}

/** A list that must be opened to see its options, and that there is reason to open. */
function likeliestDropdown(
  { value, verb }: IntentOf<'set'>,
  { scene, sense }: Situation,
): Control | undefined {
  const dropdowns = scene.controls.filter(
    (control) =>
      control.role === 'combobox' &&
      isReachable(control) &&
      !control.disabled &&
      !control.options &&
      (verb === 'choose' || control.multiple),
  );
  const open = dropdowns.find(({ expanded }) => expanded);
  if (open || !sense) return open;

  // "Choose express shipping" names its field as well as its value.
  const said = / (as|for) /i.test(value) ? [] : termsOf(value);
  const named = dropdowns.filter((list) => {
    const noun = scene.terms(scene.labelsOf(list)[0]?.text ?? '').findLast(({ small }) => !small);
    return (
      noun && said.length > 1 && [said[0]!, said.at(-1)!].some((term) => likeness(term, noun) > 0)
    );
  });
  if (named.length === 1) return named[0];
  if (scene.controls.some((pane) => isVirtual(pane, scene))) return undefined;
  // An option is close in meaning to its field's label and present choice: Oslo to "Pick a city".
  const described = dropdowns.map((list) =>
    `${scene.wordsOn(list)} ${list.chosen?.join(' ') ?? ''}`.trim(),
  );
  const similarities = described.length > 0 ? (sense(value.toLowerCase(), described) ?? []) : [];
  const best = Math.max(...similarities);
  return (
    dropdowns.find(({ focused }) => focused) ??
    (best >= RELATED ? dropdowns[similarities.indexOf(best)] : undefined)
  );
}
