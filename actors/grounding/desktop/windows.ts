import type { ActionOf, Box, IntentOf, Window } from '#vocabulary';
import { pick } from '../finding/pick.ts';
import { type Decision, make, type Outcome, outcome, refuse, satisfied } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { type Survey, surveying } from './survey.ts';

const PREVIOUS = /^(the |my )?(other|previous|last|next)$/i;
/** "This window" beats a Close button, but not the dialog that a page has open. */
const THIS_WINDOW = 1.04;
const STATES = {
  focus: 'active',
  minimise: 'minimised',
  maximise: 'maximised',
  restore: 'normal',
  close: 'closed',
} as const;

export function pickWindow(
  which: string,
  { windows, apps }: Survey,
  situation: Situation,
  use: (window: Window, named: boolean) => Decision,
): Outcome {
  if (!which || PREVIOUS.test(which)) {
    const window = windows.find(({ active }) => active === !which);
    return outcome(THIS_WINDOW, window ? use(window, !which) : refuse('There is no such window.'));
  }
  const items = windows.map((window) => {
    const owner = apps.find(({ id }) => id === window.app);
    const hints = owner ? [owner.name, ...owner.aliases] : [];
    return { window, key: window.id, label: window.title || (owner?.name ?? ''), hints };
  });
  return pick(situation, { words: which, items, noun: 'window' }, ({ window }, named) =>
    use(window, named),
  );
}

export const window = ({ go, which, certain }: IntentOf<'window'>, situation: Situation): Outcome =>
  surveying(situation, certain, (survey) =>
    pickWindow(which, survey, situation, (chosen, named) => changing(chosen, go, named)),
  );

export function changing(window: Window, go: ActionOf<'window'>['go'], named = true): Decision {
  const { id, title, active, state } = window;
  const is = STATES[go];
  if (is === 'active' ? active : is === state) return satisfied(`“${title}” is already ${is}.`);
  return make({
    purpose: 'finish',
    action: { kind: 'window', go, window: id },
    expect: { kind: 'window', window: id, is },
    summary: `${go === 'focus' ? 'switch to' : go} “${title}”`,
    ...(go === 'close' && { risk: named ? 'named' : 'inferred' }),
  });
}

export const snap = ({ to, which, certain }: IntentOf<'snap'>, situation: Situation): Outcome =>
  surveying(situation, certain, (survey) =>
    pickWindow(which, survey, situation, ({ id, title, box: now }) => {
      const box = placeOf(now, to, survey.displays);
      if (!box)
        return refuse(
          to === 'display' ? 'There is no other display.' : 'Windows cannot be moved here.',
        );
      const where = to === 'display' ? 'other display' : to;
      return make({
        purpose: 'finish',
        action: { kind: 'placeWindow', window: id, box: box.map(Math.round) as Box },
        expect: { kind: 'window', window: id, is: box },
        summary: `move “${title}” to the ${where}`,
      });
    }),
  );

function placeOf(window: Box, to: IntentOf<'snap'>['to'], displays: Box[]): Box | undefined {
  const [midX, midY] = [window[0] + window[2] / 2, window[1] + window[3] / 2];
  const holds = ([x, y, width, height]: Box): boolean =>
    midX >= x && midX < x + width && midY >= y && midY < y + height;
  const at = Math.max(0, displays.findIndex(holds));
  const display = displays[to === 'display' ? (at + 1) % displays.length : at];
  if (!display || (to === 'display' && displays.length < 2)) return undefined;

  const [x, y, width, height] = display;
  if (to === 'left' || to === 'right')
    return [to === 'left' ? x : x + width / 2, y, width / 2, height];
  if (to === 'top' || to === 'bottom')
    return [x, to === 'top' ? y : y + height / 2, width, height / 2];
  const [across, down] = [Math.min(window[2], width), Math.min(window[3], height)];
  return [x + (width - across) / 2, y + (height - down) / 2, across, down];
}
