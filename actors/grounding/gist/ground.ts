import type { Control } from '#vocabulary';
import { enter } from '../fields/enter.ts';
import { find } from '../finding/find.ts';
import { locate, settle, toBeConfirmed } from '../finding/locate.ts';
import { namesField } from '../intents/aptness.ts';
import { activate } from '../intents/click.ts';
import { setUnnamed } from '../intents/set-unnamed.ts';
import { set } from '../intents/set.ts';
import { toggles, turn } from '../intents/toggle.ts';
import { PLACES } from '../language/kinds.ts';
import { likeness } from '../language/likeness.ts';
import { type Term, termsOf } from '../language/terms.ts';
import { absent, type Outcome } from '../outcome.ts';
import { isPressable } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import { remember } from '../scene/tree.ts';
import type { Sense, Situation } from '../situation.ts';
import { byKindOfValue } from './by-kind-of-value.ts';
import type { Gist } from './gists.ts';

/** A gist counts for less than a reading by the grammar, and a guess for less than a meaning. */
const WORTH = { sure: 0.7, doubtful: 0.49, text: 0.44, list: 0.8, kind: 0.4 };
const NOTHING = absent('That was not understood.');

/** Makes the grounder of gists for one screen. Whatever is not beyond doubt must be confirmed. */
export function gistGrounder(situation: Situation, sense: Sense): (gist: Gist) => Outcome {
  const isWritten = writtenOn(situation.scene);
  const isBegun = situation.trail.some(({ reading }) => reading !== undefined);
  const guess = (found: Outcome, worth: number): Outcome => ({
    ...found,
    fit: found.fit * worth,
    decision: toBeConfirmed(found.decision, situation),
  });
  return (gist) => {
    const { name, value, labelled, doubtful, verb } = gist;
    if (verb && !isBegun && isOffered(verb, situation.scene)) return NOTHING;
    const isOnScreen = isBegun || isWritten(name);
    const plain = isOnScreen ? byName(gist, situation) : NOTHING;
    if (plain.fit > 0)
      return doubtful ? guess(plain, WORTH.doubtful) : { ...plain, fit: plain.fit * WORTH.sure };
    if (value === undefined) return NOTHING;

    const text = labelled && isOnScreen ? asText(name, value, situation) : NOTHING;
    if (text.fit > 0) return guess(text, WORTH.text);
    if (name) return guess(byKindOfValue(name, value, { ...situation, sense }), WORTH.kind);
    // A closed list may offer it, if it is a name: "hold it in Leeds".
    const isName =
      /^\p{Lu}\S*( \p{Lu}\S*)*$/u.test(value) &&
      situation.step.said !== value &&
      (isBegun || !isWritten(value));
    const listed = isName ? setUnnamed(choosing(value), { ...situation, sense }) : NOTHING;
    return guess(listed, WORTH.list);
  };
}

/** Where records have a button of that name, the verb was meant for one of those. */
const isOffered = (verb: string, scene: Scene): boolean =>
  scene.controls.some(
    (each) => isPressable(each) && scene.rowOf(each) && scene.terms(each.name)[0]?.word === verb,
  );

const choosing = (value: string) =>
  ({ kind: 'set', value, quoted: false, verb: 'choose' }) as const;

function byName({ name, value, off }: Gist, situation: Situation): Outcome {
  if (value === undefined) return chooseNamed(name, !off, situation);
  return name
    ? set({ ...choosing(value), target: name, verb: 'imply' }, situation)
    : setUnnamed(choosing(value), situation);
}

/** With no value, the words can only name something that is to be chosen, or not. */
function chooseNamed(words: string, on: boolean, situation: Situation): Outcome {
  const { scene } = situation;
  // To hire or remove someone is not to tick or untick their row.
  const standsForRecord = (control: Control): boolean =>
    control.role === 'checkbox' &&
    scene.rowOf(control) !== undefined &&
    (!on || scene.headersOver(control).length > 0) &&
    (control.name !== '' || !scene.columnOf(control));
  const suits = (control: Control): number =>
    Number((toggles(control) || (on && control.role === 'option')) && !standsForRecord(control));
  return locate(situation, { words, suits, noun: 'option', say: 'most' }, (control, match) =>
    toggles(control)
      ? turn(control, on, scene)
      : activate(control, match, { verb: 'choose', gesture: 'single' }, situation),
  );
}

/** After a text field's whole name, any words may be its text. */
function asText(words: string, value: string, situation: Situation): Outcome {
  const suits = ({ role, editable, format }: Control): number =>
    Number(
      role === 'textbox' && editable === true && !format?.match(/date|time|number|email|tel|url/),
    );
  const query = { words, suits, noun: 'field', unplaced: true };
  const matches = find(situation, query).filter(
    ({ named }) => named && !namesField(value, situation.scene),
  );
  return settle(situation, query, matches, (field) =>
    enter({ field, value, quoted: false, verb: 'set', situation }),
  );
}

/** Most divisions of a sentence leave a word in the name that is nowhere on screen. */
function writtenOn(scene: Scene): (name: string) => boolean {
  const texts = new Set(scene.controls.flatMap(({ name, hints = [] }) => [name, ...hints]));
  let written: Term[] | undefined;
  const isWritten = remember((word: string) =>
    termsOf(word).every(
      (term) =>
        term.small ||
        term.kind ||
        PLACES.has(word) ||
        (written ??= [...texts].flatMap(scene.terms)).some((other) => likeness(term, other) > 0),
    ),
  );
  return (name) => termsOf(name).every(({ word }) => isWritten(word));
}
