import type { Control, Direction, IntentOf } from '#vocabulary';
import { find } from '../finding/find.ts';
import { locate, settle } from '../finding/locate.ts';
import { isRecord } from '../language/description.ts';
import { termsOf } from '../language/terms.ts';
import { scrolling } from '../moves.ts';
import {
  absent,
  type Decision,
  FIT,
  make,
  type Outcome,
  outcome,
  refuse,
  satisfied,
} from '../outcome.ts';
import { areaOf, leastBy } from '../scene/geometry.ts';
import { isContainer, isReachable } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { anything } from './pointer.ts';

const THE_PAGE = /^((the|this) )?(whole |main )?(page|screen|window|document|form|it)$/i;
const ANY_PANE =
  /^((the|this|that) )?(inner |side )?(list|table|grid|pane|panel|box|sidebar|results|text|menu|area)$/i;
/** In pixels. What is narrower is a gutter that scrolls along with its pane. */
const NARROWEST = 60;
/** Room left above what is scrolled to, for a header that stays in place. */
const HEADROOM = 0.2;

const isUpright = (direction: Direction): boolean => direction === 'up' || direction === 'down';

const scrolls = (pane: Control, direction: Direction): boolean =>
  isReachable(pane) && ((isUpright(direction) ? pane.scroll?.maxY : pane.scroll?.maxX) ?? 0) > 1;

export function scroll(intent: IntentOf<'scroll'>, situation: Situation): Outcome {
  const { target, direction } = intent;
  const { scene } = situation;
  const panes = scene.controls.filter((control) => scrolls(control, direction));
  const use = (pane: Control): Decision => scrolled(pane, intent, scene);
  if (!target || THE_PAGE.test(target)) {
    const pane = likeliest(panes, target !== undefined, scene);
    return outcome(FIT.likely, pane ? use(pane) : refuse('Nothing here scrolls that way.'));
  }

  const query = {
    words: target,
    noun: 'pane',
    suits: (control: Control) =>
      Number(
        control.role !== 'page' &&
          (panes.includes(control) ||
            isContainer(control) ||
            control.role === 'heading' ||
            control.role === 'text'),
      ),
  };
  const inner = panes.filter(({ role, box }) => role !== 'page' && box[2] > NARROWEST);
  const sided = /\b(left|right|top|bottom)\b/i.exec(target)?.[0];
  const named = find(situation, query).flatMap((match) => {
    const pane = paneOf(match.control, inner, scene);
    return pane ? [{ ...match, control: pane, vague: false }] : [];
  });
  const bySide = sided
    ? find(situation, {
        ...query,
        words: `${sided} one`,
        suits: (control) => Number(inner.includes(control)),
      })
    : [];
  const unnamed =
    ANY_PANE.test(target) || termsOf(target).every(isRecord)
      ? (inner.length > 0 ? inner : panes).map((control) => ({
          control,
          score: 0.7,
          why: 'it scrolls',
          named: false,
        }))
      : [];
  const matches = [bySide, named, unnamed].find((found) => found.length > 0) ?? [];
  const unique = matches.filter(
    (match, at) => matches.findIndex(({ control }) => control === match.control) === at,
  );
  return unique.length > 0
    ? settle(situation, query, unique, use)
    : absent(`No pane here fits “${target}”.`);
}

/** The pane that a table, a section or a heading stands for: itself, one inside, around or next. */
function paneOf(control: Control, panes: Control[], scene: Scene): Control | undefined {
  const next = scene.controls.slice(scene.controls.indexOf(control) + 1).slice(0, 2);
  const followers = isContainer(control) ? [] : next;
  return [control, ...scene.descendants(control), ...followers, ...scene.ancestors(control)].find(
    (each) => panes.includes(each),
  );
}

/** An open list or dialog, else the page, else the largest pane. */
function likeliest(panes: Control[], wantsPage: boolean, scene: Scene): Control | undefined {
  const page = panes.find(({ role }) => role === 'page');
  const isCovered = scene.controls.some(({ obstacle }) => obstacle === 'modal');
  const inLayer = panes.findLast((pane) =>
    [pane, ...scene.ancestors(pane)].some(
      ({ id, role }) =>
        role === 'dialog' ||
        scene.controls.some(({ popup, role: owner }) => popup === id && owner === 'combobox'),
    ),
  );
  if (inLayer && (isCovered || !wantsPage)) return inLayer;
  return page ?? leastBy(panes, ({ box }) => -areaOf(box));
}

function scrolled(pane: Control, { direction, by }: IntentOf<'scroll'>, scene: Scene): Decision {
  const { x = 0, y = 0 } = pane.scroll ?? {};
  const sign = direction === 'down' || direction === 'right' ? 1 : -1;
  const distance = sign * (by === 'end' ? Infinity : by * pane.box[isUpright(direction) ? 3 : 2]);
  const move = scrolling(pane, isUpright(direction) ? [x, y + distance] : [x + distance, y], scene);
  const isStill =
    move.action.kind === 'scroll' && Math.hypot(move.action.x - x, move.action.y - y) < 1;
  if (isStill) return satisfied(`It is already all the way ${direction}.`);
  return make({ ...move, purpose: 'finish', summary: `scroll ${direction}` });
}

export function reveal({ target }: IntentOf<'reveal'>, situation: Situation): Outcome {
  const query = anything(target);
  const suits = (control: Control): number =>
    control.role === 'heading' ? 1 : query.suits(control) * 0.95;
  return locate(situation, { ...query, suits }, (control) => bringIntoView(control, situation));
}

export function bringIntoView(control: Control, { scene, trail }: Situation): Decision {
  const name = scene.nameOf(control);
  const panes = scene.ancestors(control).filter(({ scroll }) => scroll?.maxY);
  const isOutside = ({ box }: Control): boolean =>
    control.box[1] < box[1] || control.box[1] + Math.min(control.box[3], 40) > box[1] + box[3];
  const pane = panes.find(isOutside);
  if (!pane?.scroll)
    return satisfied(`${name} is ${trail.length > 0 ? 'now' : 'already'} in view.`, control);
  const y = pane.scroll.y + control.box[1] - pane.box[1] - pane.box[3] * HEADROOM;
  const isLast = pane === panes.at(-1) || trail.length > panes.length + 60;
  return make({
    ...scrolling(pane, [pane.scroll.x, y], scene),
    purpose: isLast ? 'finish' : 'approach',
    summary: `scroll to ${name}`,
    subject: control.id,
  });
}
