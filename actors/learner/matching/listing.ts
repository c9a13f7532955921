import { stemmer } from 'stemmer';
import type { Lesson, Phrase, Via } from '#vocabulary';
import type { Capability, Parameter } from '../capabilities/capability.ts';
import { linesOf, type Values } from '../capabilities/lines.ts';
import type { English } from '../english.ts';
import { keysOf } from './keys.ts';
import { filled, slotsIn, type Template, templateOf } from './template.ts';

/** A capability or a lesson, ready to be matched. */
export interface Listing {
  capability: Capability;
  lesson?: Lesson;
  templates: Template[];
  /** Its phrases and its description without their slots, for the meaning model. */
  texts: string[];
  /** The stems of each phrase, and of all its texts. */
  stems: string[][];
  vocabulary: Set<string>;
}

export const stemsOf = (text: string): string[] => keysOf(text).map((key) => stemmer(key));

export function listingOf(capability: Capability, lesson?: Lesson): Listing {
  const { phrases, description } = capability;
  const bare = phrases.map((phrase) =>
    filled(phrase, () => '')
      .replace(/\s+/g, ' ')
      .trim(),
  );
  const texts = [
    ...new Set([description, ...bare].filter(Boolean).map((text) => text.toLowerCase())),
  ];
  const vocabulary = new Set(texts.flatMap(stemsOf));
  const templates = phrases.map(templateOf);
  return { capability, lesson, templates, texts, stems: bare.map(stemsOf), vocabulary };
}

/** A lesson is a capability with one phrase, whose steps are commands. */
export function listingOfLesson(lesson: Lesson): Listing {
  const { id, phrase, means, yieldsTo } = lesson;
  const kindOf = (slot: string): Parameter => (slot === 'number' ? 'number' : 'words');
  const parameters = Object.fromEntries(slotsIn(phrase).map((slot) => [slot, kindOf(slot)]));
  const steps = means.map((say) => ({ say }));
  const everywhere = { apps: [], inFront: [], consequential: false };
  const capability = { id, description: '', phrases: [phrase], parameters, yieldsTo, steps };
  return listingOf({ ...capability, ...everywhere }, lesson);
}

/** A listing that some words were taken for. */
export interface Found {
  listing: Listing;
  values: Values;
  match: NonNullable<Via['match']>;
}

export function phraseOf(
  said: string,
  { listing, values, match }: Found,
  english: English,
): Phrase {
  const { capability, lesson } = listing;
  const isLearned = lesson !== undefined && lesson.kind !== 'routine';
  const usual = isLearned ? lesson.means.join(', then ') : capability.phrases[0]!;
  const title = filled(usual, (name) => values[name]?.toString());
  const kind = lesson?.kind ?? 'capability';
  const source = kind === 'capability' || kind === 'routine' || kind === 'goal' ? kind : 'learned';
  const via: Via = { source, name: capability.id, title, match };
  if (capability.consequential) {
    // Without a title, review does not ask "Did you mean…?".
    if (match !== 'doubtful') delete via.title;
    Object.assign(via, { match: 'doubtful', consequential: true });
  }
  const { inFront } = capability;
  const lines = linesOf(capability, values, title, english);
  return { said, via, lines, ...(inFront.length > 0 && { inFront }) };
}
