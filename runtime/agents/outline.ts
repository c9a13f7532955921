import type { Control, Screen } from './client.d.ts';

const LONGEST_VALUE = 2000;
const MOST_OPTIONS = 30;
const FLAGS = ['selected', 'focused', 'disabled', 'secure'] as const;
const PARTIAL = 'Some controls are left out: observe with `find` or `all` to see them.';

/** A page's own words are always in quotes, so that none can pass for a line of ours. */
const quoted = (text: string): string => JSON.stringify(text);

/** A screen as indented text, a control to a line. */
export function outline({ title, url, controls, partial, unreadable }: Screen): string {
  const depths = new Map<string | undefined, number>();
  const lines = controls.slice(1).map((control) => {
    const depth = (depths.get(control.parent) ?? -1) + 1;
    depths.set(control.id, depth);
    return `${'  '.repeat(depth)}${describe(control)}`;
  });
  const heading = `${quoted(title)} ${url ?? ''}`.trim();
  return [heading, ...lines, unreadable, partial && PARTIAL].filter(Boolean).join('\n');
}

function describe(control: Control): string {
  const { role, name, hints, value, chosen, range, options, checked, expanded, obstacle } = control;
  const label = name || hints?.[0];
  const held = chosen?.join(', ') || (value ?? range?.now?.toString());
  const states = [
    checked !== undefined && (checked === 'mixed' ? checked : checked ? 'checked' : 'unchecked'),
    expanded !== undefined && (expanded ? 'expanded' : 'collapsed'),
    ...FLAGS.filter((flag) => control[flag]),
    obstacle,
  ].filter(Boolean);
  return [
    role,
    label && quoted(label),
    held && `= ${quoted(held.slice(0, LONGEST_VALUE))}`,
    states.length > 0 && `[${states.join(', ')}]`,
    options &&
      `options: ${options.slice(0, MOST_OPTIONS).map(quoted).join(', ')}${options.length > MOST_OPTIONS ? ', …' : ''}`,
  ]
    .filter(Boolean)
    .join(' ');
}
