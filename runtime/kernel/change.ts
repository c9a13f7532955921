import { isDeepStrictEqual } from 'node:util';
import { choiceOf, hasStyle, targetOf, valueOf } from '#contract';
import type { Change, Control, Move, Observation } from '#vocabulary';
import { textChange } from './text-change.ts';

/** A step's moves, the screens before its first and its last, and the screen that it left. */
interface Deed {
  moves: Move[];
  screens: Observation[];
  after?: Observation;
}

type Facts<Each = Change> = Each extends Change ? Omit<Each, 'document' | 'summary'> : never;

const FINAL: Facts = { kind: 'final' };
/** These only move the caret, the focus or the pointer. */
const HARMLESS = new Set(['select', 'focus', 'hover', 'find']);

const find = ({ controls }: Observation, id: string | undefined): Control | undefined =>
  controls.find((control) => control.id === id);

/** What a step was seen to change, not what it meant to. Nothing if all is as it was. */
export function changeOf(deed: Deed): Change | undefined {
  const { moves, screens, after } = deed;
  const move = moves.findLast(({ action }) => !HARMLESS.has(action.kind));
  if (!move || (move.purpose !== 'finish' && !moves.some(({ commits }) => commits))) return;
  const facts =
    after && !move.risk && move.action.kind !== 'call'
      ? (aroundContent(move, screens.at(-1)!, after) ?? inContent(move, deed, after))
      : FINAL;
  if (!facts || ('was' in facts && isDeepStrictEqual(facts.was, facts.is))) return undefined;
  return { ...facts, document: (after ?? screens[0]!).document, summary: move.summary };
}

/** A change to the window, the tab or the page that it shows. */
function aroundContent(
  { action }: Move,
  before: Observation,
  after: Observation,
): Facts | undefined {
  if (action.kind === 'window' || action.kind === 'placeWindow') {
    const [was, is] = [before, after].map(({ windows }) =>
      windows?.find(({ id }) => id === action.window),
    );
    const isFocus = action.kind === 'window' && action.go === 'focus';
    return was && is && !isFocus ? { kind: 'window', was, is } : FINAL;
  }
  if (action.kind === 'zoom') return { kind: 'zoom', was: before.zoom ?? 1, is: after.zoom ?? 1 };
  const [was, is] = [before, after].map(({ tabs }) => tabs?.find(({ active }) => active)?.id);
  if (was && is && was !== is)
    return action.kind === 'tab' && action.go === 'switch'
      ? { kind: 'tab', was: { id: was }, is: { id: is } }
      : FINAL;
  if (after.url && after.url !== before.url) {
    // Going back does not unsend a form.
    const isVisit =
      action.kind === 'navigate' ||
      action.kind === 'history' ||
      find(before, targetOf(action)?.id)?.role === 'link';
    const went = action.kind === 'history' && action.go === 'back' ? 'back' : 'forward';
    if (isVisit) return { kind: 'page', tab: is, url: after.url, went };
  }
  return after.document === before.document ? undefined : FINAL;
}

function inContent(move: Move, { moves, screens }: Deed, after: Observation): Facts | undefined {
  const { action, expect } = move;
  const id = move.subject ?? ('id' in expect ? expect.id : undefined) ?? targetOf(action)?.id;
  const before = screens.find((screen) => find(screen, id));
  const [was, now] = [before && find(before, id), find(after, id)];
  if (!before || !was || !now || was.secure || was.terminal) return FINAL;

  if (expect.kind === 'styled') {
    const { range, style } = expect;
    const [had, has = expect.is] = [was, now].map((control) => hasStyle(control, style, range));
    if (had === 'mixed' || has === 'mixed') return FINAL;
    const text = now.value?.slice(...range) ?? '';
    return had === has ? undefined : { kind: 'style', id: now.id, range, text, style, is: has };
  }
  if (action.kind === 'scroll' && was.scroll && now.scroll) {
    const [from, to] = [was.scroll, now.scroll];
    return { kind: 'scroll', id: now.id, was: [from.x, from.y], is: [to.x, to.y] };
  }
  if (expect.kind === 'chosen' || now.options)
    return { kind: 'choice', id: now.id, was: choiceOf(was), is: choiceOf(now) };
  if (now.range || now.settable || now.role === 'cell' || expect.kind === 'date')
    return { kind: 'value', id: now.id, was: valueOf(was), is: valueOf(now) };
  if (now.editable && was.value !== undefined && now.value !== undefined) {
    const edit = textChange(was.value, now.value, moves);
    // Enter that took text away has sent it somewhere.
    const isEnter = action.kind === 'press' && action.chords.some(({ key }) => key === 'Enter');
    return isEnter && (edit.was || !edit.is) ? FINAL : { kind: 'text', id: now.id, ...edit };
  }
  return stateChange([was, now], before, after);
}

function stateChange(
  [was, now]: [Control, Control],
  before: Observation,
  after: Observation,
): Facts {
  const state = (['checked', 'selected', 'expanded'] as const).find(
    (each) => (was[each] ?? false) !== (now[each] ?? false),
  );
  if (!state || was[state] === 'mixed' || now[state] === 'mixed') return FINAL;
  const rival = before.controls.find(
    (other) =>
      other !== was &&
      other.role === was.role &&
      other[state] === true &&
      find(after, other.id)?.[state] !== true,
  );
  const displaced = rival && find(after, rival.id) && { id: rival.id };
  return { kind: 'state', id: now.id, state, is: now[state] === true, displaced };
}
