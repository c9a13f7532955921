import { wordsOf } from '#contract';
import type { Control } from '#vocabulary';
import { pick } from '../finding/pick.ts';
import { type Decision, make, type Outcome, refuse, satisfied } from '../outcome.ts';
import { timeIn } from '../values/time.ts';
import { type Entry, labelOf } from './entry.ts';
import { quote } from './text.ts';

const MOST_NAMED = 8;

/** Picks the spoken value among some labels. Options are data, so meaning plays no part. */
export function pickOption(
  entry: Entry,
  labels: string[],
  use: (label: string) => Decision,
): Outcome {
  const items = [...new Set(labels)].map((label) => ({ key: label, label }));
  const choice = { words: asListed(entry.value, labels), items, noun: labelOf(entry) };
  return pick({ ...entry.situation, sense: undefined }, choice, ({ label }) => use(label));
}

/** "Half past two in the afternoon" is whichever way the list writes that time. */
function asListed(value: string, labels: string[]): string {
  const times = labels.filter((label) => /^\d\d?[:.]\d\d(?!\d)/.test(label));
  const time = times.length > 0 ? timeIn(value) : undefined;
  if (!time) return value;
  const at = (wanted: string | undefined): string | undefined =>
    times.find((label) => timeIn(label) === wanted);
  return at(time) ?? at(timeIn(`${time.replace(/^0/, '')} pm`)) ?? value;
}

export const holds = ({ chosen, value }: Control, option: string): boolean =>
  (chosen?.length ? chosen : [value ?? '']).some(
    (held) => wordsOf(held).join(' ') === wordsOf(option).join(' '),
  );

export function lacking({ field, value, situation }: Entry, options: string[] = []): Decision {
  const offered =
    options.length > 0 && options.length <= MOST_NAMED ? ` It offers ${options.join(', ')}.` : '';
  return refuse(`${situation.scene.nameOf(field)} has no option ${quote(value)}.${offered}`);
}

export function summaryOf({ field, verb, situation }: Entry, option: string): string {
  const name = situation.scene.nameOf(field);
  return verb === 'remove'
    ? `take ${quote(option)} out of ${name}`
    : `choose ${quote(option)} in ${name}`;
}

export const alreadyChosen = ({ field, verb, situation }: Entry, option: string): Decision =>
  satisfied(
    `${quote(option)} is ${verb === 'remove' ? 'not' : 'already'} chosen in ${situation.scene.nameOf(field)}.`,
    field,
  );

/** A list whose options the Surface can choose without opening it. */
export function chooseNative(entry: Entry): Outcome {
  const { field, verb, situation } = entry;
  const { options = [], chosen = [] } = field;
  const found = pickOption(entry, options, (option) => {
    const isWanted = verb !== 'remove';
    const keeps =
      field.multiple && verb !== 'set' ? chosen.filter((other) => other !== option) : [];
    if (holds(field, option) === isWanted && (verb !== 'set' || chosen.length <= 1))
      return alreadyChosen(entry, option);
    if (!isWanted && !field.multiple)
      return refuse(`${situation.scene.nameOf(field)} must have one option chosen.`);
    return make({
      purpose: 'finish',
      action: {
        kind: 'choose',
        target: situation.scene.targetOf(field),
        options: isWanted ? [...keeps, option] : keeps,
      },
      expect: { kind: 'chosen', id: field.id, option, is: isWanted },
      summary: summaryOf(entry, option),
    });
  });
  return found.fit > 0 ? found : { ...found, decision: lacking(entry, options) };
}
