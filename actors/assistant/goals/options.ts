import { isOwnScreen, WEIGHTY, wordsOf } from '#contract';
import type { Control, Intent } from '#vocabulary';
import { listsIn } from './lists.ts';
import { clipped, isOperable, type Sight } from './sight.ts';
import { termsOf, type Wish } from './wish.ts';

interface Offer {
  /** In words. With no `intent`, it still needs a value to type. */
  action: string;
  intent?: Intent;
  /** The words by which the goal could ask for it. */
  label: string;
  control?: Control;
  /** It does more than bring something into view. */
  changes: boolean;
  /** Added to its worth. */
  leaning?: number;
}

/** A typed action on something that was observed. The model can do nothing but pick one. */
export interface Option extends Offer {
  /** As a user would say it. */
  said: string;
  row?: Control;
  /** The text of its row and the name of its section, or nothing. */
  record: string;
  section: string;
  /** Whether a control may belong with it: it is not on screen in some other section. */
  isBeside(id?: string): boolean;
  /** The goal fits other rows as well as its own. */
  doubtful?: boolean;
}

const MOST_ITEMS = 3;
const AGAINST = /\b(stop|cancel|no|disable|off|un\w+|ban|remove|hide|mute|rid|end|quit)\b/i;

export const isButton = ({ intent, control }: Option): boolean =>
  intent?.kind === 'click' && !/radio|option/.test(control?.role ?? '');

export function optionsOn(sight: Sight, wish: Wish): Option[] {
  // What is pressed in Sayso's own window counts as the user's word.
  const controls = isOwnScreen(sight.observation) ? [] : sight.controls;
  return [
    ...controls
      .filter((each) => isOperable(each) && !each.disabled && sight.labelOf(each) !== '')
      .filter(({ obstacle, opener }) => obstacle !== 'closed' || opener !== undefined)
      .flatMap((control) => offersFor(control, sight, wish)),
    ...listsIn(sight, wish).flatMap(({ pane, isMentioned, rows }) =>
      pane &&
      !isMentioned &&
      sight.inside(rows[0]!).some(({ name }) => isNamedWhole(name, wish.terms))
        ? scrolling(pane)
        : [],
    ),
    ...elsewhere(sight, wish),
  ].map((offer) => placed(offer, sight));
}

function placed(offer: Offer, sight: Sight): Option {
  const { action, control, label } = offer;
  const row = control && control.role !== 'columnheader' ? sight.rowOf(control) : undefined;
  const record = row ? sight.recordOf(row) : '';
  const [title] = record.split(', ');
  const holders = control ? sight.around(control) : [];
  const holder = holders.find(({ role, name }) => /group|dialog|menu/.test(role) && name);
  const section = clipped(holder?.name ?? '');
  const isBeside = (id?: string): boolean =>
    holder?.role !== 'group' ||
    !sight.controls.some((each) => each.id === id) ||
    sight.inside(holder).some((each) => each.id === id);
  const said = title && title !== label ? `${action} in the ${title} row` : action;
  return { ...offer, said, row, record, section, isBeside };
}

function scrolling(pane: Control): Offer[] {
  const label = 'the list';
  const intent: Intent = { kind: 'scroll', target: label, direction: 'down', by: 1 };
  const isAtEnd = pane.scroll!.y >= pane.scroll!.maxY - 1;
  return isAtEnd
    ? []
    : [
        {
          action: 'scroll the list down',
          intent,
          label,
          control: pane,
          changes: false,
          leaning: 1.5,
        },
      ];
}

export const setting = (label: string, value: string, verb: 'set' | 'type') => ({
  action: `set "${label}" to "${value}"`,
  intent: { kind: 'set', target: label, value, quoted: true, verb } satisfies Intent,
});

function offersFor(control: Control, sight: Sight, wish: Wish): Offer[] {
  const { role, checked, options, chosen = [], expanded, selected, url } = control;
  const label = sight.labelOf(control);
  const about = { control, label, changes: true };
  if (role === 'columnheader' && !mustSort(sight, wish)) return [];
  if (url && url === sight.observation.url && !url.endsWith('#')) return [];
  if (options) {
    return mostNamed(
      options.filter((item) => !chosen.includes(item)),
      (item) => item,
      wish,
      0,
    ).map((item) => ({
      ...about,
      ...setting(label, item, 'set'),
      label: `${label} ${clipped(item)}`,
    }));
  }
  if (control.editable || /^(combobox|slider|spinbutton)$/.test(role)) {
    return [{ ...about, action: `fill in "${label}"` }];
  }
  if (checked !== undefined && role !== 'radio') {
    // What the goal names may be as it should be already, which must not be taken for a cue to flip it.
    const clause = wish.clauses.find((each) =>
      termsOf(each).some((term) => termsOf(label).includes(term)),
    );
    // “Unfurnished” and “Hide prices” are asked for, and not against, by their own words.
    const isAgainst = wordsOf(clause ?? '').some(
      (word) => AGAINST.test(word) && !wordsOf(label).includes(word),
    );
    const states = clause ? [!isAgainst, isAgainst] : [checked !== true];
    return states.map((on, at) => ({
      ...about,
      leaning: at === 0 ? 0 : -3,
      action: `turn ${on ? 'on' : 'off'} "${label}"`,
      intent: { kind: 'toggle', target: label, on },
    }));
  }
  if (
    role === 'textbox' ||
    role === 'listbox' ||
    checked ||
    expanded ||
    (selected && role === 'tab')
  )
    return [];
  const site = originOf(url);
  const staysHere =
    role === 'link' &&
    !WEIGHTY.test(label) &&
    site !== undefined &&
    site === originOf(sight.observation.url);
  const looks = staysHere || expanded === false || /^(tab|treeitem|columnheader)$/.test(role);
  const intent: Intent = { kind: 'click', target: label, verb: 'click', gesture: 'single' };
  return [{ ...about, action: `click "${label}"`, intent, changes: !looks }];
}

const mustSort = (sight: Sight, wish: Wish): boolean =>
  /\b(sort|first|by)\b/i.test(wish.text) ||
  (wish.compares && listsIn(sight, wish).some(({ incomplete }) => incomplete));

const originOf = (url = ''): string | undefined => URL.parse(url)?.origin;

/** Other apps and tabs are offered only where the goal names them. */
function elsewhere({ observation }: Sight, wish: Wish): Offer[] {
  const { apps = [], windows = [], tabs = [] } = observation;
  const front = windows.find(({ active }) => active)?.app;
  const others = apps.filter(({ id }) => id !== front);
  const go = (verb: string, label: string, intent: Intent): Offer => ({
    action: `${verb} "${clipped(label)}"`,
    label,
    intent,
    changes: false,
  });
  return [
    ...others
      .filter(({ name, aliases }) =>
        [name, ...aliases].some((each) => isNamedWhole(each, wish.terms)),
      )
      .slice(0, MOST_ITEMS)
      .map(({ name }) =>
        go('open the app', name, { kind: 'app', go: 'open', which: name, certain: true }),
      ),
    ...mostNamed(
      tabs.filter(({ active }) => !active),
      ({ title }) => title,
      wish,
      1,
    ).map(({ title }) =>
      go('switch to the tab', title, { kind: 'tab', go: 'switch', which: title }),
    ),
  ];
}

export function isNamedWhole(label: string, terms: Set<string>): boolean {
  const own = termsOf(label);
  return own.length > 0 && own.every((term) => terms.has(term));
}

/** The few items that share most with the goal, and at least `least` terms if any does. */
function mostNamed<Item>(
  items: Item[],
  nameOf: (item: Item) => string,
  wish: Wish,
  least: number,
): Item[] {
  const shared = (item: Item): number =>
    termsOf(nameOf(item)).filter((term) => wish.terms.has(term)).length;
  const best = Math.max(least, ...items.map(shared));
  return items
    .filter((item) => shared(item) === best)
    .slice(0, best > 0 ? MOST_ITEMS : 2 * MOST_ITEMS);
}
