import type { Chord, Control, IntentOf } from '#vocabulary';
import { fill } from '../fields/text.ts';
import { find } from '../finding/find.ts';
import { settle } from '../finding/locate.ts';
import { isConsequential, pressOn } from '../moves.ts';
import { absent, FIT, make, type Outcome, outcome } from '../outcome.ts';
import { isReachable } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import { type Situation, subjectOf } from '../situation.ts';
import { activate } from './click.ts';

const SEARCH_ENGINE = 'https://duckduckgo.com/';

const nameOf = ({ key, modifiers }: Chord): string =>
  [...modifiers, key === ' ' ? 'Space' : key].join('+');

export function press({ chords, certain }: IntentOf<'press'>, { scene }: Situation): Outcome {
  const { focused } = scene;
  const presses = chords.some(({ key }) => key === 'Enter' || (key === ' ' && !focused?.editable));
  const pressed = focused?.editable
    ? focused.multiline
      ? undefined
      : submitterFor(focused, scene)
    : focused;
  const isRisky =
    presses &&
    (focused?.terminal === true ||
      (pressed !== undefined && !focused?.editable && isConsequential(pressed, scene)));
  const times = chords.length > 1 ? ` ${chords.length} times` : '';
  return outcome(
    certain ? FIT.certain : FIT.likely,
    make({
      purpose: 'finish',
      action: { kind: 'press', chords },
      expect: { kind: 'keyed', id: focused?.id },
      summary: `press ${nameOf(chords[0]!)}${times}`,
      risk: isRisky
        ? 'inferred'
        : presses && pressed && isConsequential(pressed, scene)
          ? 'named'
          : undefined,
    }),
  );
}

function submitterFor(field: Control, scene: Scene): Control | undefined {
  const form = scene
    .ancestors(field)
    .find((holder) => scene.descendants(holder).some(({ submits }) => submits));
  const buttons = form
    ? scene.descendants(form).filter((control) => control.submits && isReachable(control))
    : [];
  return buttons.length === 1 ? buttons[0] : undefined;
}

export function submit(_: IntentOf<'submit'>, situation: Situation): Outcome {
  const { scene } = situation;
  const matches = scene.controls
    .filter((control) => control.submits && isReachable(control))
    .map((control) => ({ control, score: 0.7, why: 'it submits its form', named: false }));
  if (matches.length === 0) return absent('There is no form here to send.');
  const it = scene.byId(situation.it)?.id ?? scene.focused?.id;
  return settle(
    { ...situation, it },
    { words: 'submit', noun: 'button', suits: () => 0 },
    matches,
    (button, match) => activate(button, match, { verb: 'click', gesture: 'single' }, situation),
  );
}

export function search({ query, where }: IntentOf<'search'>, situation: Situation): Outcome {
  const { scene } = situation;
  const summary = `search for “${query}”`;
  if (where === 'web') {
    const url = `${SEARCH_ENGINE}?${new URLSearchParams({ q: query })}`;
    return outcome(
      FIT.certain,
      make({
        purpose: 'finish',
        action: { kind: 'newTab', url },
        expect: { kind: 'tab', is: 'active' },
        summary,
      }),
    );
  }
  const run = (box: Control) =>
    make({
      purpose: 'finish',
      action: pressOn(box, ['Enter'], scene),
      expect: { kind: 'reaction', id: box.id },
      summary,
    });
  const filled = subjectOf(situation);
  if (filled) return outcome(FIT.certain, run(filled));

  const suits = (control: Control): number =>
    Number(control.editable === true && !control.secure && !control.terminal);
  const sought = { words: 'search', noun: 'search box', suits };
  const declared = scene.controls
    .filter(({ format }) => format === 'search')
    .map((control) => ({ control, score: 1, why: 'a search box', named: false }));
  const boxes =
    [declared, find(situation, sought), find(situation, { ...sought, words: 'filter' })].find(
      (found) => found.length > 0,
    ) ?? [];
  const found = settle(situation, sought, boxes, (box) => {
    const filling = fill(box, query, situation);
    return filling.type === 'target.resolved'
      ? make({ ...filling.move, purpose: 'approach', subject: box.id, summary })
      : run(box);
  });
  return boxes.length > 0
    ? { ...found, fit: /^search for /i.test(situation.step.said) ? FIT.likely : FIT.fair }
    : absent('There is no search box here.');
}
