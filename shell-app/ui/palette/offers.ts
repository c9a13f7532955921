import {
  ChevronsUpDown,
  CornerDownLeft,
  History,
  Link,
  type LucideIcon,
  MousePointerClick,
  TextCursorInput,
  ToggleRight,
} from 'lucide-react';
import type { Role } from '#vocabulary';
import type { Output } from '../connection/endpoints.ts';

export interface Offer {
  group: 'Do' | 'Recent' | 'On screen';
  text: string;
  icon: LucideIcon;
  /** Choosing one that is not complete only puts it in the field. */
  complete: boolean;
}

const MOST_RECENT = 4;
const MOST_ON_SCREEN = 30;

const ICONS: Partial<Record<Role, LucideIcon>> = {
  link: Link,
  textbox: TextCursorInput,
  spinbutton: TextCursorInput,
  combobox: ChevronsUpDown,
  listbox: ChevronsUpDown,
  checkbox: ToggleRight,
  switch: ToggleRight,
};

/** What was typed comes first, so that Enter never runs anything else unless it is chosen. */
export function offersFor(
  typed: string,
  past: Output<'history'>['rows'],
  suggestions: Output<'palette.target'>['suggestions'],
): Offer[] {
  const words = typed.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const fits = (text: string): boolean =>
    text !== typed && words.every((word) => text.toLowerCase().includes(word));

  // An answer such as "confirm" means nothing without its question, which is the task before it.
  const worked = past.filter(
    ({ status, heard, research }, index) =>
      !research &&
      /^(verified|delivered)$/.test(status ?? '') &&
      /\p{L}/u.test(heard) &&
      !/^(asked|needs_approval)$/.test(past[index + 1]?.status ?? ''),
  );
  const recent = [...new Set(worked.map(({ heard }) => heard))].filter(fits).slice(0, MOST_RECENT);
  const onScreen = suggestions.filter(({ text }) => fits(text)).slice(0, MOST_ON_SCREEN);

  return [
    ...(typed.trim()
      ? [{ group: 'Do', text: typed, icon: CornerDownLeft, complete: true } as const]
      : []),
    ...recent.map((text): Offer => ({ group: 'Recent', text, icon: History, complete: true })),
    ...onScreen.map(({ role, ...rest }): Offer => ({
      group: 'On screen',
      icon: ICONS[role] ?? MousePointerClick,
      ...rest,
    })),
  ];
}
