import type { z } from 'zod';
import type { English } from '../english.ts';
import { isReserved } from '../matching/reserved.ts';
import { filled, MOST_SLOTS, slotsIn, templateOf } from '../matching/template.ts';
import { Capability, type CapabilityStep, STEPS } from './capability.ts';

/** What is wrong, and where within an entry. */
export interface Fault {
  path: PropertyKey[];
  message: string;
}

/** One entry of the file as a capability, or the first thing that is wrong with it. */
export function check(entry: unknown, english: English): Capability | Fault {
  const parsed = Capability.safeParse(entry);
  if (!parsed.success) return faultOf(parsed.error.issues[0]!, entry);
  return faultsIn(parsed.data, english).next().value ?? parsed.data;
}

function faultOf(issue: z.core.$ZodIssue, entry: unknown): Fault {
  const { path } = issue;
  const found = path.reduce((within: unknown, key) => Object(within)[key], entry);
  if (path[0] === 'steps' && path.length === 2) return stepFault(found, path);
  if (issue.code === 'unrecognized_keys') {
    return { path: [...path, issue.keys[0]!], message: `There is no field "${issue.keys[0]}".` };
  }
  const field = path.findLast((key) => typeof key === 'string');
  if (!field) return { path, message: 'An entry needs an id, a description, phrases and steps.' };
  if (found === undefined) return { path, message: `"${field}" is missing.` };
  if (path[0] === 'parameters') {
    return { path, message: `"${field}" must be text, words, number or a list of choices.` };
  }
  return { path, message: `"${field}": ${issue.message}.` };
}

/** Zod can say only that a step is of no kind. Its key tells which was meant. */
function stepFault(step: unknown, path: PropertyKey[]): Fault {
  const [kind, schema] = Object.entries(STEPS).find(([key]) => key in Object(step)) ?? [];
  const issue = schema?.safeParse(step).error?.issues[0];
  const message = issue
    ? `"${kind}": ${issue.message}.${isBareSlot(Object(step)[kind!]) ? ' Put quotes around a value that begins with "{".' : ''}`
    : `A step is one of: ${Object.keys(STEPS).join(', ')}; as in "say: click Save".`;
  return { path, message };
}

/** YAML reads `{text}` as a mapping. */
const isBareSlot = (value: unknown): boolean => value !== null && typeof value === 'object';

function* faultsIn(capability: Capability, english: English): Generator<Fault, undefined> {
  const { phrases, parameters, steps } = capability;
  const names = Object.keys(parameters);
  if (names.length > MOST_SLOTS) {
    yield { path: ['parameters'], message: `There can be at most ${MOST_SLOTS} parameters.` };
  }
  for (const [index, phrase] of phrases.entries()) {
    const message = phraseFault(phrase, names);
    if (message) yield { path: ['phrases', index], message };
  }
  for (const [index, step] of steps.entries()) {
    const message =
      'read' in step && index < steps.length - 1
        ? 'A "read" step answers, and so must come last.'
        : (slotFault(step, capability) ?? valueFault(step, english));
    if (message) yield { path: ['steps', index], message };
  }
}

function phraseFault(phrase: string, names: string[]): string | undefined {
  if (slotsIn(phrase).toSorted().join() !== names.toSorted().join()) {
    const slots = names.map((name) => `{${name}}`).join(', ') || 'there are none';
    return `A phrase must hold each parameter once, and no other (${slots}).`;
  }
  if (!templateOf(phrase).some((part) => typeof part === 'string')) {
    return 'A phrase needs a word of its own.';
  }
  return isReserved(phrase) ? `“${phrase}” is a word that Sayso needs for itself.` : undefined;
}

function slotFault(step: CapabilityStep, { parameters }: Capability): string | undefined {
  const isParameter = (name: string): boolean => Object.hasOwn(parameters, name);
  const { applescript, shortcut, keys, ...rest } = step as Record<string, string | undefined>;
  if (slotsIn(applescript ?? shortcut ?? keys ?? '').some(isParameter)) {
    return 'A spoken value cannot be part of a script, a name or a chord: pass it in "arguments" or "input".';
  }
  const slots = slotsIn(JSON.stringify(rest));
  const unknown = slots.find((name) => !isParameter(name));
  if (unknown) return `{${unknown}} is not among the parameters.`;
  const isAmiss = 'volume' in step && slots.some((name) => parameters[name] !== 'number');
  return isAmiss ? 'The volume needs a parameter that is a number.' : undefined;
}

function valueFault(step: CapabilityStep, { chordOf }: English): string | undefined {
  if ('keys' in step && !chordOf(step.keys)) return `“${step.keys}” is not a key or a chord.`;
  if (!('url' in step)) return undefined;
  const [one, other] = ['a', 'b'].map((value) => URL.parse(filled(step.url, () => value)));
  if (!/^https?:$/.test(one?.protocol ?? ''))
    return 'An address must begin with https:// or http://.';
  return one?.origin === other?.origin ? undefined : 'A spoken value cannot choose the site.';
}
