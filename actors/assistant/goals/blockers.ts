import { ASSENT } from '#contract';
import type { Control } from '#vocabulary';
import { isOperable, type Sight } from './sight.ts';

const SIGN_IN = /\b((sign|log) ?(in|on)|authenticate|unlock|continue with)\b/i;
const CODE =
  /\b((verification|security|authentication|authenticator|one.time|sms|recovery|backup|\w+.digit) (pass)?code|otp|2fa|mfa|two.(factor|step)|passkey|captcha|not a robot)\b/i;
const CONSENT =
  /\b(cookies?|consent|permissions?|(wants|would like) (to|access)|requesting access|access (to )?your|terms (of|and)|privacy (policy|notice)|licen[cs]e agreement)\b/i;

/** A screen with no more than this to operate besides a login is there for that login. */
const FEW = 6;

export interface Blockers {
  /** Never offered to the model. */
  barred: Set<Control>;
  /** Why the user is needed, if there is any such thing on screen. */
  reason?: string;
  /** Nothing else can usefully be done here. */
  total: boolean;
}

/** Logins, codes and consent are the user's alone to give. */
export function blockersIn(sight: Sight): Blockers {
  const { controls, around, inside, labelOf } = sight;
  const operable = controls.filter(isOperable);
  const shown = operable.filter(({ obstacle }) => obstacle !== 'closed');
  const holderOf = (control: Control): Control | undefined => {
    const holders = around(control);
    return (
      holders.find(({ role }) => role === 'dialog') ??
      holders.find(({ role }) => role === 'group') ??
      holders[0]
    );
  };
  const neighbours = (control: Control): Control[] => {
    const holder = holderOf(control);
    return holder ? [holder, ...inside(holder)] : [];
  };
  const beside = (control: Control, words: RegExp): boolean =>
    neighbours(control).some(({ name }) => words.test(name));

  const kinds: [string, (control: Control) => boolean][] = [
    [
      'a code',
      (each) =>
        each.role !== 'link' &&
        each.role !== 'switch' &&
        (each.editable
          ? CODE.test(labelOf(each)) ||
            (/\b(code|digit)\b/i.test(labelOf(each)) && beside(each, CODE))
          : /captcha|not a robot/i.test(each.name)),
    ],
    ['a login', (each) => each.secure === true && (beside(each, SIGN_IN) || shown.length <= FEW)],
    [
      'consent',
      (each) => each.role === 'button' && ASSENT.test(each.name) && beside(each, CONSENT),
    ],
  ];
  const [what, gate] =
    kinds.map(([kind, test]) => [kind, shown.find(test)] as const).find(([, found]) => found) ?? [];
  // A banner that is no group of its own has the whole page for its neighbours.
  const isBounded = gate && holderOf(gate)?.role !== 'page';
  const barred = new Set([
    ...(isBounded ? neighbours(gate) : []),
    ...operable.filter(
      (each) =>
        each.secure ||
        each.terminal ||
        SIGN_IN.test(each.name) ||
        (each.editable && CODE.test(labelOf(each))) ||
        /captcha|not a robot/i.test(each.name) ||
        (ASSENT.test(each.name) &&
          (CONSENT.test(each.name) ||
            /\bagree\b/i.test(each.name) ||
            (each.role === 'button' && beside(each, CONSENT)))),
    ),
  ]);
  const rest = shown.filter((each) => !barred.has(each)).length;
  return {
    barred,
    reason:
      what && `This asks for ${what}, which only you can give. Do that, then say the goal again.`,
    total: gate !== undefined && rest <= (what === 'consent' && isBounded ? 0 : FEW),
  };
}
