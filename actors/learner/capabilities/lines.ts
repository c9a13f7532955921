import type { Call, Intent, Phrase, ServiceName } from '#vocabulary';
import type { English } from '../english.ts';
import { filled, slotsIn } from '../matching/template.ts';
import type { Capability, CapabilityStep } from './capability.ts';

/** Each parameter's value. */
export type Values = Record<string, string | number>;

/** What a capability's steps come to with these values. `said` names them in the journal. */
export function linesOf(
  { steps }: Capability,
  values: Values,
  said: string,
  { chordOf }: English,
): Phrase['lines'] {
  const fill = (text: string): string => filled(text, (name) => values[name]?.toString());
  const step = (intent: Intent) => ({ said, readings: [intent] });

  return steps.map((each) => {
    if ('say' in each) {
      const used = slotsIn(each.say).filter((name) => Object.hasOwn(values, name));
      return { command: each.say, values: used.map((name) => ({ name, text: `${values[name]}` })) };
    }
    if ('keys' in each)
      return step({ kind: 'press', chords: [chordOf(each.keys)!], certain: true });
    if ('read' in each) {
      return {
        said: `read ${fill(each.read)}`,
        readings: [{ kind: 'read', target: fill(each.read) }],
      };
    }
    if ('url' in each) {
      const url = filled(each.url, (name) => encodeURIComponent(`${values[name]}`.toWellFormed()));
      return step({ kind: 'navigate', url, newTab: true });
    }
    return step({ kind: 'call', call: callOf(each, values, fill) });
  });
}

type Calling = Exclude<
  CapabilityStep,
  { say: string } | { keys: string } | { read: string } | { url: string }
>;

function callOf(step: Calling, values: Values, fill: (text: string) => string): Call {
  // A slot by itself keeps its value's type.
  const typed = (text: string): string | number =>
    values[/^\{(\w+)\}$/.exec(text)?.[1] ?? ''] ?? fill(text);

  if ('media' in step) return { service: 'media', command: step.media };
  if ('note' in step) return { service: 'notes', text: fill(step.note) };
  if ('volume' in step) {
    const to = typeof step.volume === 'string' ? typed(step.volume) : step.volume;
    return { service: 'volume', to } as Call;
  }
  if ('obs' in step) {
    const data = JSON.stringify(step.data, (_, value) =>
      typeof value === 'string' ? typed(value) : value,
    );
    return { service: 'obs', request: step.obs, data };
  }
  if ('shortcut' in step)
    return { service: 'shortcut', name: step.shortcut, input: step.input && fill(step.input) };
  return {
    service: 'applescript',
    script: step.applescript,
    values: step.arguments?.map(fill) ?? [],
  };
}

const SERVICES: Record<string, ServiceName> = {
  media: 'media',
  volume: 'volume',
  note: 'notes',
  obs: 'obs',
  applescript: 'applescript',
  shortcut: 'shortcut',
};

export const servicesOf = ({ steps }: Capability): ServiceName[] => [
  ...new Set(steps.flatMap(Object.keys).flatMap((key) => SERVICES[key] ?? [])),
];
