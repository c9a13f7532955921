import type { Lesson, Preference } from '#vocabulary';
import type { Episode } from './episode.ts';

/** A command, and the answers and confirmations that followed it. */
export type Exchange = [Episode, ...Episode[]];

/** It was seen to work, and holds nothing that must not be kept. */
export const succeeded = (exchange: Exchange): boolean =>
  exchange.at(-1)!.status === 'verified' &&
  exchange.some(({ worked }) => worked) &&
  !exchange.some(({ secret, undoes }) => secret || undoes);

/** Its words went nowhere, or the user turned down what they were taken for. */
export function failed(exchange: Exchange): boolean {
  const [opening] = exchange;
  const wasGuess =
    opening.steps[0]?.via?.match === 'doubtful' || opening.moves.at(-1)?.risk === 'guessed';
  const isDropped =
    opening.status === 'needs_approval' &&
    !exchange.some(({ reply }) => reply?.kind === 'confirmed');
  return (
    !exchange.some(({ secret }) => secret) &&
    !opening.repeats &&
    (opening.missed || (wasGuess && isDropped))
  );
}

export const sourcesOf = (...exchanges: Exchange[]): Lesson['sources'] =>
  exchanges.flat().map(({ task, at }) => ({ task, at }));

/** The questions that were each settled by one answer. */
export const preferencesIn = (exchange: Exchange): Preference[] =>
  exchange.flatMap(({ reply }) => {
    if (reply?.kind !== 'chosen' || reply.among.length !== 1) return [];
    const { said, offers, among } = reply;
    const chosen = offers.find(({ key }) => key === among[0])?.label;
    return chosen ? [{ said, offered: offers.map(({ label }) => label), chosen }] : [];
  });
