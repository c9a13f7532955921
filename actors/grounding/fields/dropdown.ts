import { wordsOf } from '#contract';
import type { Control, Move } from '#vocabulary';
import { clickOn, opening, pressOn } from '../moves.ts';
import { type Decision, make, refuse, satisfied } from '../outcome.ts';
import { isPressable } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import { appeared } from '../search/appeared.ts';
import { scan } from '../search/scan.ts';
import { isVirtual } from '../search/virtual-list.ts';
import { removeChip } from './chip.ts';
import { type Entry, labelOf } from './entry.ts';
import { alreadyChosen, holds, lacking, pickOption, summaryOf } from './options.ts';
import { filterOf, optionsOf } from './popup.ts';
import { isOkButton, quote } from './text.ts';

/** A match on a whole label, which no option further down the list can beat. */
const WHOLE = 0.85;

/** The next move in choosing from a list that a page has built: open, look, filter, click. */
export function chooseFromDropdown(entry: Entry): Decision {
  const { field, verb, situation } = entry;
  const { scene, trail } = situation;
  const moves = trail.filter(({ subject }) => subject === field.id);
  if (moves.some(({ purpose, action }) => purpose === 'retreat' && action.kind !== 'scroll'))
    return retreat(entry, moves);

  const picked = moves.find(({ aim }) => aim)?.aim;
  if (picked) return confirmOption(entry, picked);

  const held = pickOption(entry, field.chosen ?? [], (option) =>
    verb === 'remove' ? (removeChip(entry, option) ?? refuse('')) : alreadyChosen(entry, option),
  );
  const isSettled =
    held.fit >= (verb === 'remove' ? 0.5 : WHOLE) && held.decision.type !== 'target.missing';
  if (isSettled && moves.length === 0) return held.decision;

  // The question "Which one?" leaves the list open, though the field may not say so.
  const isAnswer = situation.step.among !== undefined && optionsOf(entry).length > 1;
  const isOpen = (field.expanded ?? field.role === 'listbox') || moves.length > 0 || isAnswer;
  if (!isOpen)
    return make({
      ...opening(field, scene),
      subject: field.id,
      expect:
        field.editable || isPressable(field)
          ? { kind: 'reaction', id: field.id }
          : { kind: 'appears', text: '', as: 'option' },
    });

  const options = optionsOf(entry);
  if (
    options.length === 0 &&
    moves.length === 1 &&
    field.role === 'combobox' &&
    !field.editable &&
    !field.expanded &&
    situation.observation.surface === 'browser'
  )
    return make(openingByKey(field, scene));
  const found = pickOption(
    entry,
    options.map(({ name }) => name),
    (label) =>
      clickOption(
        entry,
        options.filter(({ name }) => name === label),
      ),
  );
  if (found.fit >= WHOLE) return found.decision;
  const further = lookFurther(entry, options, moves, found.fit > 0);
  if (further) return make({ ...further, subject: field.id });
  return found.fit > 0 ? found.decision : retreat(entry, moves);
}

/** Some lists take no press where they are drawn. This key opens one, and changes nothing. */
const openingByKey = (field: Control, scene: Scene): Move => ({
  ...opening(field, scene),
  action: {
    kind: 'press',
    target: scene.targetOf(field),
    chords: [{ key: 'ArrowDown', modifiers: ['alt'] }],
  },
  expect: { kind: 'appears', text: '', as: 'option' },
  subject: field.id,
});

function clickOption(entry: Entry, [option]: Control[]): Decision {
  const { field, verb } = entry;
  if (!option) return lacking(entry);
  const isWanted = verb !== 'remove';
  const isChosen =
    option.checked === true ||
    (field.chosen !== undefined && holds(field, option.name)) ||
    (field.multiple === true && !field.chosen && option.selected === true);
  if (option.disabled) return refuse(`${quote(option.name)} is disabled.`);
  // Clicking the chosen option of a single choice changes nothing, and closes the list.
  if (isChosen === isWanted && (field.multiple || !isWanted || option.checked))
    return alreadyChosen(entry, option.name);
  const move = choosing(entry, option.name, option);
  return make(
    okButtonOf(entry)
      ? {
          ...move,
          purpose: 'approach',
          expect: { kind: 'reaction', id: option.id },
          aim: option.name,
          commits: true,
        }
      : move,
  );
}

const choosing = (entry: Entry, option: string, pressed: Control): Move => ({
  purpose: 'finish',
  action: clickOn(pressed, entry.situation.scene),
  expect: { kind: 'chosen', id: entry.field.id, option, is: entry.verb !== 'remove' },
  summary: summaryOf(entry, option),
  subject: entry.field.id,
});

/** Some lists take what was picked only with an OK that came up with them. */
const okButtonOf = ({ situation }: Entry): Control | undefined =>
  appeared(situation).find(isOkButton);

function confirmOption(entry: Entry, option: string): Decision {
  const ok = okButtonOf(entry);
  if (ok) return make(choosing(entry, option, ok));
  return holds(entry.field, option) === (entry.verb !== 'remove')
    ? satisfied(`Done: ${summaryOf(entry, option)}.`, entry.field)
    : refuse(`${entry.situation.scene.nameOf(entry.field)} did not take ${quote(option)}.`);
}

/** Filters or pages a list that may hold more than it shows. */
function lookFurther(
  entry: Entry,
  options: Control[],
  moves: Move[],
  hasPartMatch: boolean,
): Move | undefined {
  const { value, situation } = entry;
  const { scene } = situation;
  const [first] = options;
  const pane = first && scene.ancestors(first).find((holder) => isVirtual(holder, scene));
  if (hasPartMatch && !pane) return undefined;

  const filter = filterOf(entry);
  const typed = moves.flatMap(({ action }) => (action.kind === 'fill' ? [action.text] : []));
  // The field's own name is no part of an option: "the Opinion section".
  const noun = wordsOf(labelOf(entry)).at(-1);
  const words = value
    .replace(/^the | (as|for) (my|the|our) .+$/gi, '')
    .replace(/ (\S+)$/, (tail, last: string) => (last.toLowerCase() === noun ? '' : tail));
  // A filter may know neither accents nor sounds, so the start of the word gets a second try.
  const text = [words, words.slice(0, 3)].find((each) => !typed.includes(each));
  if (filter && text && !(hasPartMatch && typed.length > 0) && !isFreeText(moves, options)) {
    return {
      purpose: 'search',
      action: { kind: 'fill', target: scene.targetOf(filter), text },
      expect: { kind: 'appears', text: wordsOf(text)[0] ?? '', as: 'option' },
      summary: `look for ${quote(value)}`,
      from: options.length,
      was: filter.value ?? '',
    };
  }
  return pane && !hasPartMatch && !filter ? scan(pane, situation) : undefined;
}

/** It offered nothing when opened and nothing when typed into, so it takes any text. */
const isFreeText = (moves: Move[], options: Control[]): boolean =>
  options.length === 0 && moves.find(({ action }) => action.kind === 'fill')?.from === 0;

/** Leaves the field as it was found. */
function retreat(entry: Entry, moves: Move[]): Decision {
  const { field, value, verb, situation } = entry;
  const { scene } = situation;
  const options = optionsOf(entry);
  if (
    verb === 'set' &&
    field.expanded !== true &&
    field.value === value &&
    isFreeText(moves, options)
  ) {
    return satisfied(`Done: put ${quote(value)} in ${scene.nameOf(field)}.`, field);
  }
  const hasDone = (kind: Move['action']['kind']): boolean =>
    moves.some(({ purpose, action }) => purpose === 'retreat' && action.kind === kind);
  const move = {
    purpose: 'retreat',
    summary: `put ${scene.nameOf(field)} back`,
    subject: field.id,
  } as const;
  const filtering = moves.find(({ action }) => action.kind === 'fill');
  // Escape comes first where it can, since many lists restore their own text with it.
  const isOpen = field.expanded ?? (field.role !== 'listbox' && options.length > 0);
  if (isOpen && !hasDone('press')) {
    return make({
      ...move,
      action: pressOn(undefined, ['Escape'], scene),
      expect: { kind: 'state', id: field.id, state: 'expanded', is: false },
    });
  }
  const text = filtering?.was ?? '';
  const isStillTyped =
    filtering &&
    field.editable &&
    moves.some(({ action }) => action.kind === 'fill' && action.text === field.value);
  if (isStillTyped && !hasDone('fill')) {
    return make({
      ...move,
      action: { kind: 'fill', target: scene.targetOf(field), text },
      expect: { kind: 'text', id: field.id, is: text, loosely: true },
    });
  }
  return lacking(entry);
}
