import type { Control, Expectation } from '#vocabulary';
import { clickOn, pressOn } from '../moves.ts';
import { type Decision, make, refuse, satisfied } from '../outcome.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { fitText, secretIn } from '../values/text.ts';
import { type Entry, labelOf } from './entry.ts';

const LONGEST_QUOTATION = 60;
const CLOCK = /^\d\d?:\d\d( ?[ap]m)?$/i;

export const quote = (text: string): string =>
  `“${text.length > LONGEST_QUOTATION ? `${text.slice(0, LONGEST_QUOTATION)}…` : text}”`;

export function enterText(entry: Entry): Decision {
  const { field, value, quoted, verb, situation } = entry;
  const text = quoted
    ? value
    : field.secure
      ? secretIn(value)
      : fitText(value, field, labelOf(entry));
  if (verb === 'remove')
    return refuse(`${situation.scene.nameOf(field)} is not a list of choices.`);
  const isBegun = situation.trail.some(({ subject }) => subject === field.id);
  const held = field.value ?? '';
  const isAddition = verb === 'add' && held !== '' && !CLOCK.test(held);
  const isTime = field.editable && !field.multiline && CLOCK.test(text) && !isAddition;
  if (isTime && (isBegun || text !== field.value)) {
    const expect = { kind: 'text', id: field.id, is: text, loosely: true } as const;
    return fillAndLeave(
      field,
      { text, expect, summary: `set ${situation.scene.nameOf(field)} to ${text}` },
      situation,
    );
  }
  if (verb === 'add' && field.multiline && field.value === undefined)
    return refuse(
      `The text of ${situation.scene.nameOf(field)} cannot be read. Go there and type.`,
    );
  if (verb !== 'add' || held === '') return fill(field, text, situation);

  const addition = `${/\s$/.test(held) ? '' : ' '}${text}`;
  const end = held.length;
  return make({
    purpose: 'finish',
    action: {
      kind: 'edit',
      target: situation.scene.targetOf(field),
      range: [end, end],
      was: '',
      text: addition,
    },
    expect: { kind: 'text', id: field.id, is: held + addition, loosely: false },
    summary: `add ${quote(text)} to ${situation.scene.nameOf(field)}`,
  });
}

export function fill(field: Control, text: string, { scene }: Situation): Decision {
  const name = scene.nameOf(field);
  if (!field.editable) return refuse(`${name} cannot be typed into.`);
  if (field.value === text) {
    return satisfied(
      text ? `${name} already holds ${quote(text)}.` : `${name} is already empty.`,
      field,
    );
  }
  const shown = field.secure ? 'the secret' : quote(text);
  return make({
    purpose: 'finish',
    action: { kind: 'fill', target: scene.targetOf(field), text },
    // Input masks add punctuation of their own to digits.
    expect: field.secure
      ? { kind: 'nothing' }
      : { kind: 'text', id: field.id, is: text, loosely: /^[\d\s()+./-]+$/.test(text) },
    summary: text ? `put ${shown} in ${name}` : `clear ${name}`,
  });
}

interface Commitment {
  text: string;
  expect: Expectation;
  summary: string;
}

/** Number and date widgets take what was typed only when the focus leaves, or with their OK. */
export function fillAndLeave(
  field: Control,
  { text, expect, summary }: Commitment,
  situation: Situation,
): Decision {
  const { scene, trail } = situation;
  const subject = field.id;
  if (trail.some(({ action }) => action.kind === 'fill' && action.target.id === subject)) {
    const digitsOf = (written = ''): string => written.replace(/\D|(?<=\.\d*)0+$/g, '');
    const isDropped =
      trail.at(-1)?.action.kind === 'fill' &&
      field.role === 'spinbutton' &&
      digitsOf(field.value) !== digitsOf(text);
    if (isDropped) return typeByKeys(field, { text, summary }, scene);
    const ok = okButtonIn(scene.byId(field.popup), scene);
    const action =
      ok && !ok.disabled
        ? clickOn(ok, scene)
        : pressOn(field.focused ? undefined : field, ['Tab'], scene);
    return make({ purpose: 'finish', action, expect, summary, subject });
  }
  return make({
    purpose: 'approach',
    action: { kind: 'fill', target: scene.targetOf(field), text },
    expect: { kind: 'text', id: subject, is: text, loosely: true },
    was: field.value,
    summary,
    subject,
    commits: true,
  });
}

/** Some number fields answer only to keys. */
function typeByKeys(
  field: Control,
  { text, summary }: Omit<Commitment, 'expect'>,
  scene: Scene,
): Decision {
  const chords = [
    { key: 'a', modifiers: ['primary' as const] },
    ...[...text].map((key) => ({ key, modifiers: [] })),
  ];
  return make({
    purpose: 'approach',
    action: { kind: 'press', target: scene.targetOf(field), chords },
    expect: { kind: 'keyed', id: field.id },
    summary,
    subject: field.id,
    commits: true,
  });
}

export const isOkButton = ({ role, name }: Control): boolean =>
  /^(button|clickable)$/.test(role) && /^(ok|done|apply|set|confirm)$/i.test(name);

export const okButtonIn = (popup: Control | undefined, scene: Scene): Control | undefined =>
  popup && scene.descendants(popup).find(isOkButton);
