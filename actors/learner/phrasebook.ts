import type { LanguageModel, Meaning, Phrasebook, RecallRequest } from '#contract';
import type { Observation, Phrase, TaskEvent } from '#vocabulary';
import { fillIn } from './capabilities/fill-in.ts';
import { hindranceTo, type Surroundings } from './capabilities/hindrance.ts';
import type { Values } from './capabilities/lines.ts';
import { pickOut, valuesOf } from './capabilities/values.ts';
import type { Catalogue } from './catalogue.ts';
import type { English } from './english.ts';
import { byMeaning } from './matching/by-meaning.ts';
import { byPhrase, byVocabulary, keysOn } from './matching/by-words.ts';
import { keysOf, negates } from './matching/keys.ts';
import { type Found, type Listing, phraseOf } from './matching/listing.ts';
import { isSameSite, placeOf, type Screen } from './matching/place.ts';

export interface PhrasebookParts {
  catalogue(): Promise<Catalogue>;
  english: English;
  meaning: Meaning;
  language: LanguageModel;
  surroundings: Surroundings;
}

/** Finds what words stand for. Its own phrases come before the grammar; other wordings, after it. */
export function createPhrasebook(
  parts: PhrasebookParts,
): Phrasebook & { recall(request: RecallRequest): Promise<TaskEvent> } {
  const { catalogue, english, language, surroundings } = parts;

  const isUsable = async ({ capability }: Listing, screen?: Screen): Promise<boolean> =>
    (await hindranceTo(capability, screen, surroundings)) === undefined;

  async function firstUsable(found: Found[], screen?: Screen): Promise<Found | undefined> {
    for (const each of found) if (await isUsable(each.listing, screen)) return each;
    return undefined;
  }

  async function lookUp(wordings: string[], observation?: Observation): Promise<Phrase[]> {
    const { listings } = await catalogue();
    const phrases: Phrase[] = [];
    for (const said of wordings) {
      const candidates = byPhrase(listings, said, english);
      const found = await firstUsable(
        candidates.filter((each) => comesFirst(each, observation)),
        observation,
      );
      if (found) phrases.push(phraseOf(said, found, english));
    }
    return phrases;
  }

  async function inOtherWords(
    said: string,
    { screen, dryRun }: RecallRequest,
  ): Promise<Found | undefined> {
    const { listings, index } = await catalogue();
    const near = byVocabulary(listings, said, english);
    if (near.length > 0) {
      const found = await firstUsable(near, screen);
      const rival = await firstUsable(
        near.filter((each) => each !== found),
        screen,
      );
      return found && rival ? { ...found, match: 'doubtful' } : found;
    }
    for (const listing of await byMeaning(index, said, parts)) {
      const values = (await isUsable(listing, screen)) && (await valuesFor(listing, said, dryRun));
      if (values) return { listing, values, match: 'doubtful' };
    }
    return undefined;
  }

  async function valuesFor(
    { capability, lesson }: Listing,
    said: string,
    dryRun: boolean,
  ): Promise<Values | undefined> {
    const picked = pickOut(capability, said, english);
    const mayAsk = !dryRun && !lesson && language.missing() === undefined;
    for (const [name, kind] of Object.entries(capability.parameters)) {
      if (mayAsk && (kind === 'text' || kind === 'words'))
        picked[name] = await fillIn(language, capability, name, said);
    }
    return valuesOf(capability, picked, english);
  }

  async function recall(request: RecallRequest): Promise<TaskEvent> {
    const { screen } = request;
    const said = english.plainly(request.said);
    const own = byPhrase((await catalogue()).listings, said, english);
    // What is hidden is not there to be used, but nor does the next best take its place.
    const mayBeOther = own.length === 0 && !negates(said) && !english.soundsLikeChatter(said);
    const isHome = ({ listing: { lesson } }: Found): boolean =>
      lesson?.place === undefined || isSameSite(lesson.place, screen && placeOf(screen));
    const found = mayBeOther
      ? await inOtherWords(said, request)
      : await firstUsable([...own.filter(isHome), ...own], screen);
    if (!found) {
      const hidden = own[0] && (await hindranceTo(own[0].listing.capability, screen, surroundings));
      return { type: 'phrase.unknown', hidden };
    }
    const trusted: Found = isHome(found) ? found : { ...found, match: 'doubtful' };
    return { type: 'phrase.recalled', phrase: phraseOf(said, trusted, english) };
  }

  return { lookUp, recall };
}

/** Whether a phrase goes ahead of the grammar and the screen. If not, it has its turn after them. */
function comesFirst({ listing, values, match }: Found, observation?: Observation): boolean {
  const { capability, lesson, stems } = listing;
  if (lesson?.place !== undefined && lesson.place !== (observation && placeOf(observation)))
    return false;
  // A pattern that Sayso made up may fit commands that work as they are.
  const isPattern = lesson?.kind === 'rephrasing' && Object.keys(values).length > 0;
  if (isPattern && (match === 'doubtful' || stems[0]!.length < 2)) return false;
  if (capability.yieldsTo.length === 0) return true;
  const shown = keysOn(observation);
  return !capability.yieldsTo.flatMap(keysOf).some((key) => shown.has(key));
}
