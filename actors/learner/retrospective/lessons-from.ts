import { type Meaning, SECRET } from '#contract';
import type { Lesson, Move } from '#vocabulary';
import type { English } from '../english.ts';
import { keysOn } from '../matching/by-words.ts';
import { isSamePhrase, keysOf, without } from '../matching/keys.ts';
import { placeOf } from '../matching/place.ts';
import { faultIn } from '../vet.ts';
import type { Episode } from './episode.ts';
import { evidenceFor } from './evidence.ts';
import { type Exchange, failed, preferencesIn, sourcesOf } from './exchange.ts';
import { generalise } from './generalise.ts';
import { soundAlike } from './sound.ts';

export type Draft = Omit<Lesson, 'id' | 'at'>;

interface Parts {
  english: English;
  meaning: Meaning;
}

/** A command that comes later than this after a miss is about something else. */
const PROMPTLY_MS = 60_000;
const MOST_MISSES = 3;
/** The same steps will not always find "the cheapest". */
const DEPENDS_ON_THE_DAY = /\b(\w{3,}est|most|least|best|worst|first|last|next|if|every|all)\b/i;
const CALENDAR = /^(\w+day|january|february|march|april|june|july|august|\w+ember|october)$/i;

/** What an exchange that succeeded teaches. `earlier` has those before it, the newest last. */
export async function lessonsFrom(
  exchange: Exchange,
  earlier: Exchange[],
  parts: Parts,
): Promise<Draft[]> {
  const drafts = [
    ...(await rephrasings(exchange, earlier, parts)),
    ...confirmedGuess(exchange, parts),
    ...answers(exchange),
    ...reachedGoal(exchange, parts),
    ...correctedWords(exchange, earlier, parts),
  ];
  return drafts.filter((draft) => !faultIn(draft) && !SECRET.test(draft.phrase));
}

/** A lesson about the words of an episode, on its screen. */
function about(
  { screen }: Episode,
  lesson: Pick<Draft, 'kind' | 'phrase' | 'means' | 'trust' | 'sources'>,
): Draft {
  const shown = keysOn(screen);
  const own = without(keysOf(lesson.phrase), keysOf(lesson.means.join(' ')));
  // A word such as "on" is on too many screens to show that the phrase is about one.
  const yieldsTo = own.filter((key) => key.length > 2 && !shown.has(key));
  return { ...lesson, place: screen && placeOf(screen), yieldsTo, preferences: [] };
}

async function rephrasings(
  exchange: Exchange,
  earlier: Exchange[],
  parts: Parts,
): Promise<Draft[]> {
  const [fix] = exchange;
  if (
    fix.repeats ||
    fix.refersBack ||
    fix.steps.length === 0 ||
    exchange.some(({ reached }) => reached)
  )
    return [];
  const { english } = parts;
  const attemptOf = ({ text, steps }: Episode) => ({
    said: english.plainly(text),
    intent: steps[0]?.via ? undefined : steps[0]?.readings[0],
  });
  const command = attemptOf(fix);
  const drafts: Draft[] = [];

  for (const [back, before] of earlier.toReversed().slice(0, MOST_MISSES).entries()) {
    const [miss] = before;
    const isPrompt = fix.at - before.at(-1)!.endedAt < PROMPTLY_MS;
    if (!failed(before) || !isPrompt || miss.screen?.document !== fix.screen?.document) break;
    const attempt = attemptOf(miss);
    const general = generalise(attempt.said, command.said, fix, english);
    const sharesValue = general.phrase !== attempt.said;
    const trust = await evidenceFor(attempt, { ...command, sharesValue }, parts);
    if (!trust || (back > 0 && trust !== 'sure')) continue;
    const sources = sourcesOf(before, exchange);
    const lesson = { kind: 'rephrasing' as const, ...general, trust, sources };
    drafts.push({ ...about(miss, lesson), preferences: preferencesIn(exchange) });
  }
  return drafts;
}

/** Sayso guessed, by the meaning of a phrase or of a label, and the user said "confirm". */
function confirmedGuess(exchange: Exchange, { english }: Parts): Draft[] {
  const [opening, reply] = exchange;
  const { steps, moves, text, repeats } = opening;
  if (reply?.reply?.kind !== 'confirmed' || repeats) return [];
  const { via } = steps[0] ?? {};
  const guessed = steps.length === 1 && !via ? moves.at(-1) : undefined;
  const command = via?.match === 'doubtful' ? via.title : commandFor(guessed);
  const phrase = english.plainly(text);
  // Of a sequence, the doubt may have been about one part.
  if (
    !command ||
    steps.some((step) => step.via?.name !== via?.name) ||
    isSamePhrase(phrase, command)
  )
    return [];
  const general = generalise(phrase, command, reply, english);
  return [
    about(opening, { kind: 'rephrasing', ...general, trust: 'sure', sources: sourcesOf(exchange) }),
  ];
}

/** A move's summary is a command, where it names its control by a label. */
const commandFor = (move?: Move): string | undefined =>
  move?.risk === 'guessed' && move.purpose === 'finish' && move.summary.includes('“')
    ? move.summary
    : undefined;

/** Which of two controls with one name is meant often depends on the day, so that takes longest. */
function answers(exchange: Exchange): Draft[] {
  const { screen, steps, repeats, refersBack } = exchange[0];
  if (repeats || refersBack || steps.some(({ via }) => via)) return [];
  return preferencesIn(exchange).map((preference) => {
    const names = new Set(preference.offered.map((label) => label.split(', ')[0]));
    return {
      kind: 'answer',
      phrase: preference.said,
      means: [],
      trust: names.size === preference.offered.length ? 'offered' : 'noted',
      place: screen && placeOf(screen),
      yieldsTo: [],
      preferences: [preference],
      sources: sourcesOf(exchange),
    };
  });
}

function reachedGoal(exchange: Exchange, { english }: Parts): Draft[] {
  const [opening] = exchange;
  // A goal that waited for "confirm" is spread over several tasks.
  const means = exchange.flatMap(({ route }) => route);
  if (!exchange.at(-1)!.reached || means.length === 0) return [];
  const phrase = english.plainly(opening.text);
  const wasReviewed = exchange.some(({ reply }) => reply?.kind === 'confirmed');
  const trust = wasReviewed || DEPENDS_ON_THE_DAY.test(phrase) ? 'offered' : 'sure';
  return [
    {
      ...about(opening, { kind: 'goal', phrase, means, trust, sources: sourcesOf(exchange) }),
      yieldsTo: [],
    },
  ];
}

/** A word that was dictated, and then replaced by a name or a term that sounds like it. */
function correctedWords(exchange: Exchange, earlier: Exchange[], { english }: Parts): Draft[] {
  const edits = (episodes: Episode[]) =>
    episodes
      .flatMap(({ moves }) => moves)
      .flatMap(({ action }) => (action.kind === 'edit' || action.kind === 'fill' ? [action] : []));
  return edits(exchange).flatMap((action): Draft[] => {
    const [heard, meant] = ['was' in action ? action.was : '', action.text].map((text = '') =>
      text.trim(),
    ) as [string, string];
    const isTerm =
      /^\p{L}[\p{L}'’-]{2,}$/u.test(meant) && !english.isEveryday(meant) && !CALENDAR.test(meant);
    if (!isTerm || heard === meant || !soundAlike(heard, meant)) return [];
    const dictated = earlier.findLast(
      (each) =>
        each[0].spoken && !each[0].secret && edits(each).some(({ text }) => text.includes(heard)),
    );
    if (!dictated) return [];
    return [
      {
        kind: 'word',
        phrase: heard,
        means: [meant],
        trust: 'sure',
        yieldsTo: [],
        preferences: [],
        sources: sourcesOf(dictated, exchange),
      },
    ];
  });
}
