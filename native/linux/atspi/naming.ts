import { LONGEST_NAME } from '#contract';
import { cleanName, cleanTooltip } from '../../surface/names.ts';
import type { Widget } from '../../surface/widget.ts';
import type { Ref } from './bus.ts';
import { type Kind, LABELLED_BY, roleOf } from './constants.ts';
import type { Node, Reader, Traits } from './node.ts';
import { readKind } from './peek.ts';

const FIELDS = /^(textbox|combobox|listbox|slider|spinbutton|switch|checkbox|table|list)$/;
/** The mark before a label's underlined letter. */
const MNEMONIC = /(?<=^| )_(?=\w)/;
/** "GtkImage" and "EditorSourceView", but not "YouTube". */
const WIDGET_TYPE =
  /^(?:(?:Gtk|Adw)(?:[A-Z][a-z]+)+|(?:[A-Z][a-z]+)+(?:Area|Bar|Bin|Box|Button|Buttons|Cell|Dialog|Display|Entry|Grid|Icon|Image|Item|Label|List|Menu|Page|Panel|Popover|Row|Selector|Sidebar|Switcher|View|Widget|Window))$/;
/** Kinds that may carry their words as text and have no name. */
const WRITTEN = new Set<Kind>([
  'paragraph',
  'section',
  'static',
  'caption',
  'tableCell',
  'listItem',
]);

export async function readTraits(reader: Reader, { ref, key, kind, is }: Node): Promise<Traits> {
  const { bus, memory, scope } = reader;
  const known = scope.only ? undefined : memory.traits.get(key);
  if (known) return known;
  const field = FIELDS.test(roleOf(kind) ?? '') || kind === 'toggleButton';
  const [interfaces = [], tooltip = '', relations, attributes, action] = await Promise.all([
    bus.call<string[]>(ref, 'Accessible.GetInterfaces'),
    bus.get<string>(ref, 'Accessible.Description'),
    field ? bus.call<[number, Ref[]][]>(ref, 'Accessible.GetRelationSet') : undefined,
    field ? bus.call<Record<string, string>>(ref, 'Accessible.GetAttributes') : undefined,
    kind === 'tableCell' && !is('editable')
      ? bus.call<string>(ref, 'Action.GetName', 'i', 0)
      : undefined,
  ]);
  const offers = new Set(interfaces.map((name) => name.replace('org.a11y.atspi.', '')));
  const label = relations?.find(([type]) => type === LABELLED_BY)?.[1][0];
  // Qt also counts the title of the group around a field as its label.
  const own = label && (reader.toolkit !== 'qt' || (await readKind(reader, label)) === 'label');
  const traits = {
    offers,
    tooltip: cleanTooltip(tooltip),
    label: own ? label : undefined,
    placeholder: attributes?.['placeholder-text'] ?? attributes?.placeholder,
    toggles: action === 'toggle',
  };
  memory.traits.set(key, traits);
  return traits;
}

export async function readName(reader: Reader, ref: Ref, kind: Kind): Promise<string> {
  const name = (await reader.bus.get<string>(ref, 'Accessible.Name')) ?? '';
  if (reader.toolkit !== 'gtk4' || kind === 'label') return cleanName(name);
  return cleanName(withoutFiller(name).replace(MNEMONIC, ''));
}

/** For want of a name, GTK 4 gives its widget's type, or its label twice: "_Retry Retry". */
function withoutFiller(name: string): string {
  const words = name.split(' ').filter((word) => !WIDGET_TYPE.test(word));
  const half = words.slice(words.length / 2).join(' ');
  return words.join(' ').replace('_', '') === `${half} ${half}` ? half : words.join(' ');
}

/** Its own name, else its label's, else its placeholder. What is left over becomes hints. */
export async function readNaming(
  reader: Reader,
  node: Node,
  traits: Traits,
): Promise<Pick<Widget, 'name' | 'hints'>> {
  const { ref, kind } = node;
  const { label, offers, tooltip, placeholder = '' } = traits;
  const written = WRITTEN.has(kind) && offers.has('Text') && !node.is('editable');
  const [own, labelled = ''] = await Promise.all([
    readName(reader, ref, kind),
    label && readName(reader, label, 'label'),
  ]);
  const text = written && !own ? await readStart(reader, ref) : '';
  // A combo box's own name is often its value.
  const names =
    kind === 'comboBox' && reader.toolkit !== 'browser'
      ? [labelled]
      : [own, own && reader.toolkit === 'browser' ? '' : labelled, text, cleanName(placeholder)];
  const [name = '', ...others] = new Set(
    names.map((each) => each.replace(/:$/, '')).filter(Boolean),
  );
  const hints = [...others, tooltip].filter((hint) => hint && hint !== name);
  return hints.length > 0 ? { name, hints } : { name };
}

async function readStart({ bus }: Reader, ref: Ref): Promise<string> {
  const length = (await bus.get<number>(ref, 'Text.CharacterCount')) ?? 0;
  const end = Math.min(length, LONGEST_NAME);
  return cleanName((end && (await bus.call<string>(ref, 'Text.GetText', 'ii', 0, end))) || '');
}
