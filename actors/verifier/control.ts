import { hasStyle, wordsOf } from '#contract';
import type { Control } from '#vocabulary';
import {
  confirmed,
  contradicted,
  type Expected,
  UNVERIFIABLE,
  type Verdict,
  verdictOf,
} from './verdict.ts';

export type AboutControl = Expected<
  | 'state'
  | 'changed'
  | 'text'
  | 'selection'
  | 'styled'
  | 'number'
  | 'date'
  | 'chosen'
  | 'sorted'
  | 'scrolled'
>;

/** Scroll positions are rounded to device pixels. */
const SCROLL_SLACK = 2;

/** Judges an effect on the very control that was acted on. */
export function judgeControl(
  expect: AboutControl,
  now: Control,
  was: Control | undefined,
): Verdict {
  const it = now.name ? `“${now.name}”` : `The ${now.role}`;
  const shown = now.value ?? (now.role === 'cell' ? now.name : undefined);
  const showing = `${it} shows ${shown ? `“${shown.slice(0, 80)}”` : 'nothing'} instead.`;

  switch (expect.kind) {
    case 'state': {
      const state = `${expect.is ? '' : 'not '}${expect.state}`;
      const holds = (now[expect.state] ?? false) === expect.is;
      return verdictOf(holds, `${it} is ${state}`, `${it} did not become ${state}.`);
    }
    case 'changed':
      return verdictOf(now.value !== was?.value, `${it} changed`, `${it} did not change.`);
    case 'text':
      if (shown === undefined) return UNVERIFIABLE;
      // A line break at the very end is the one change that `sameText` would overlook.
      if (shown === was?.value && shown !== expect.is && !expect.loosely)
        return contradicted(`${it} did not change.`);
      return verdictOf(sameText(shown, expect), `${it} holds the text`, showing);
    case 'selection': {
      if (!now.selection) return UNVERIFIABLE;
      const holds = now.selection.join() === expect.is.join();
      return verdictOf(holds, 'the selection is in place', 'The selection ended up elsewhere.');
    }
    case 'styled': {
      if (!now.styles) return UNVERIFIABLE;
      const holds = hasStyle(now, expect.style, expect.range) === expect.is;
      return verdictOf(holds, 'the text is formatted', 'The editor did not change the formatting.');
    }
    case 'number': {
      const number = now.range?.now ?? Number.parseFloat(shown?.replace(/[^\d.-]/g, '') ?? '');
      const holds = Math.abs(number - expect.is) < 1e-6;
      return verdictOf(holds, `${it} is at ${expect.is}`, `${it} did not take ${expect.is}.`);
    }
    case 'date':
      if (shown === undefined) return UNVERIFIABLE;
      return verdictOf(showsDate(shown, expect.is), `${it} shows the date`, showing);
    case 'chosen':
      return judgeChoice(expect, now, was);
    case 'sorted':
      return verdictOf(now.sort === expect.is, `${it} is ${expect.is}`, `${it} did not sort.`);
    case 'scrolled': {
      if (!now.scroll || !was?.scroll) return UNVERIFIABLE;
      const distance = ({ x, y }: { x: number; y: number }): number =>
        Math.hypot(x - expect.x, y - expect.y);
      // Snap points and rows of unknown height stop a scroll near its aim, not on it.
      const arrived = distance(now.scroll) <= Math.max(SCROLL_SLACK, distance(was.scroll) / 2);
      return verdictOf(arrived, 'the scroll position moved', 'It did not scroll.');
    }
  }
}

function sameText(shown: string, { is, loosely }: Expected<'text'>): boolean {
  if (loosely) return wordsOf(shown).join('') === wordsOf(is).join('');
  // Rich editors keep spaces as no-break spaces, and end on a line break of their own.
  const plain = (text: string): string => text.replaceAll('\u00a0', ' ').replace(/\n+$/, '');
  return plain(shown) === plain(is);
}

function showsDate(shown: string, iso: string): boolean {
  const [year = 0, month = 0, day = 0] = iso.split('-').map(Number);
  const monthName = new Date(year, month - 1).toLocaleString('en', { month: 'short' });
  const numbers = (shown.match(/\d+/g) ?? []).map(Number);
  const take = (number: number): boolean =>
    numbers.includes(number) && numbers.splice(numbers.indexOf(number), 1).length > 0;
  const named = shown.toLowerCase().includes(monthName.toLowerCase());
  return take(day) && (named || take(month)) && (take(year) || take(year % 100) || !numbers.length);
}

const heldBy = ({ chosen, value }: Control): string[] =>
  chosen?.length ? chosen : [value ?? ''].filter(Boolean);

function judgeChoice({ option, is }: Expected<'chosen'>, now: Control, was?: Control): Verdict {
  const wanted = wordsOf(option).join(' ');
  const held = heldBy(now).flatMap((text) => [text, ...text.split(', ')]);
  const holds = held.some((text) => wordsOf(text).join(' ') === wanted);
  if (holds === is) return confirmed(`“${option}” is ${is ? '' : 'no longer '}chosen`);
  // A field may show its choice in other words, such as "2 selected", or not show it at all.
  const mute = now.chosen === undefined && now.value === undefined;
  const changed = was && heldBy(was).join() !== heldBy(now).join();
  if (!now.options && (mute || changed)) return UNVERIFIABLE;
  return contradicted(`The choice of “${option}” did not change.`);
}
