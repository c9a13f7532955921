import { centreOfGrid, GRID_CELLS, gridBox } from '#contract';
import type { Box, IntentOf, Mode, ModeOf, Point } from '#vocabulary';
import { isConsequential } from '../moves.ts';
import { type Decision, FIT, make, type Outcome, outcome, refuse, widen } from '../outcome.ts';
import { areaOf, centreOf, leastBy, overlap } from '../scene/geometry.ts';
import { isOperable, isReachable } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';

const HINT = 'Say a number to narrow the grid, then “click”.';

const showing = (mode: Mode, message: string): Decision => ({
  type: 'mode.changed',
  mode,
  message,
});

const holds = (box: Box, [x, y]: Point): boolean => overlap(box, [x, y, 0.1, 0.1]);

export function grid({ display }: IntentOf<'grid'>, situation: Situation): Outcome {
  const { observation, reach, scene } = situation;
  const { document, displays = [], surface, framed, unreadable } = observation;
  const front = scene.controls[0]!.box;
  const wide = surface === 'desktop' || display !== undefined || unreadable !== undefined;
  if (wide && reach !== 'desktop' && (framed || surface === 'desktop'))
    return outcome(FIT.certain, widen('desktop'));

  const inUse = displays.find((each) => holds(each, centreOf(front))) ?? displays[0];
  const area = !wide ? front : typeof display === 'number' ? displays[display - 1] : inUse;
  return outcome(
    FIT.certain,
    area
      ? showing({ kind: 'grid', document, area, cells: [], wide }, HINT)
      : refuse('There is no such display.'),
  );
}

export function point(intent: IntentOf<'point'>, situation: Situation): Outcome {
  const { mode, observation, reach } = situation;
  if (mode?.kind !== 'grid') return outcome(0, refuse('No grid is showing.'));
  if (mode.wide && observation.surface !== 'desktop' && reach !== 'desktop')
    return outcome(FIT.certain, widen('desktop'));
  return outcome(FIT.certain, pointOn(mode, intent, situation));
}

function pointOn(
  mode: ModeOf<'grid'>,
  { cells, act }: IntentOf<'point'>,
  situation: Situation,
): Decision {
  const { observation, reach } = situation;
  if (observation.document !== mode.document)
    return { type: 'mode.changed', message: 'Another window came up, so the grid is hidden.' };
  if (cells.some((cell) => cell < 1 || cell > GRID_CELLS))
    return refuse(`The cells go from 1 to ${GRID_CELLS}.`);
  const narrowed = { ...mode, cells: [...mode.cells, ...cells] };
  const at = centreOfGrid(narrowed);
  if (!act)
    return gridBox(mode)[2] < 2
      ? refuse('The grid is down to one point.')
      : showing(narrowed, HINT);
  if (act === 'back') return showing({ ...mode, cells: mode.cells.slice(0, -1) }, HINT);
  if (act === 'grab')
    return showing(
      { ...mode, cells: [], from: at },
      'Now narrow the grid to where it goes, and say “drop”.',
    );
  if (act === 'drop' && !mode.from) return refuse('Say “drag” first, at the place to drag from.');
  if (observation.partial && reach === 'named') return widen('visible');

  const { scene } = situation;
  const under = leastBy(
    scene.controls.filter(
      (control) => isOperable(control) && isReachable(control) && holds(control.box, at),
    ),
    ({ box }) => areaOf(box),
  );
  const clicked = act === 'drop' ? undefined : under;
  const where = clicked ? scene.nameOf(clicked) : `at ${at.join(', ')}`;
  return make({
    purpose: 'finish',
    action:
      act === 'drop'
        ? { kind: 'point', at, gesture: 'single', from: mode.from }
        : { kind: 'point', at, gesture: act },
    expect: clicked ? { kind: 'reaction', id: clicked.id } : { kind: 'nothing' },
    summary:
      act === 'drop'
        ? `drag to ${at.join(', ')}`
        : `${act === 'single' ? '' : `${act}-`}click ${where}`,
    risk: clicked && act !== 'right' && isConsequential(clicked, scene) ? 'inferred' : undefined,
  });
}
