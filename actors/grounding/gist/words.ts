import { wordsOf } from '#contract';
import { actsOf } from '../language/acts.ts';
import { REFUSALS } from '../language/lexicon.ts';

/** One word of a sentence, and the part that it can play. */
export interface Word {
  said: string;
  plain: string;
  /** It only holds the sentence together, and needs nothing on screen. */
  frames: boolean;
}

const set = (words: string): Set<string> => new Set(words.split(' '));

/** They ask for something to be so, and do not say how. */
const WISHES = set(
  'want need needs like prefer should must make set put change switch choose pick select use take ' +
    'give keep mark go lets try have get do',
);
/** A value may follow one of these. */
export const LINKS = set('is are be to as say says read reads equals');
/** A number in digits, and at most its unit. */
export const AMOUNT = /^[$€£]?[\d.,]+( ?%| per ?cent| dollars| euros| pounds)?$/;
const GLUE = set(
  'i im id ill we well wed us me my our mine it its itll this that thats them there therell the a an ' +
    'some am will would going for in into on at by with via of under just also too instead now ' +
    'please rather really',
);
/** With one of these, the words report, doubt or ask. */
const REMARK =
  /^(you|your|youre|he|hes|she|shes|they|theyre|his|her|their|who|what|whats|why|how|when|where|which|was|wasnt|were|had|did|didnt|does|doesnt|isnt|arent|wont|cant|dont|shouldnt|wouldnt|couldnt|mustnt|neednt|havent|hasnt|not|never|could|might|maybe|probably|perhaps|if|because|but|yesterday|ago|always|usually|think|wonder)$/;
/** A question may have lost its mark. "Do it" and "have it" are orders. */
const QUESTION =
  /^((is|are|am|will|would|should|must) (i|we|it|the|this|that|there|my|our)|(do|have) (i|we))\b/i;
const LONGEST_SENTENCE = 18;

/** The words of a sentence. None if it is too long to be an order, or sounds like a remark. */
export function wordsIn(sentence: string): Word[] {
  const parts = sentence.replace(/[,;:]\s/g, ' ').split(/\s+/);
  if (parts.length > LONGEST_SENTENCE || /[?"“]/.test(sentence) || QUESTION.test(sentence))
    return [];
  const words = parts.map((said, at): Word => {
    const plain = /^we['’]re$/i.test(said) ? 'we' : wordsOf(said).join('');
    const isName = at > 0 && /^\p{Lu}/u.test(said) && !/^I\b/.test(said);
    return { said, plain, frames: !isName && [WISHES, LINKS, GLUE].some((all) => all.has(plain)) };
  });
  return words.some(({ plain }) => REMARK.test(plain)) ? [] : words;
}

export const textOf = (words: Word[]): string => words.map(({ said }) => said).join(' ');

export const contentOf = (words: Word[]): Word[] => words.filter(({ frames }) => !frames);

/** Whether the words ask for something, and do not merely state it: "I have an account". */
export const isOrder = (words: Word[]): boolean =>
  !/^(i|im|we|it|its|this|that|thats|there|my|our)$/.test(words[0]?.plain ?? '') ||
  words.some(({ plain }) => /^(want|need|needs|should|must|id|wed|ill|well)$/.test(plain));

/** The words less a verb that Sayso does not know, as in "pay by card" and "bill me yearly". */
export function withoutVerb(words: Word[]): Word[] | undefined {
  const at = words.findIndex(({ frames }) => !frames);
  const [before, verb, next] = [words[at - 1], words[at], words[at + 1]];
  if (!verb || !next) return undefined;
  const standsAsVerb = !before || /^(i|ill|im|we|well|it|lets|to|will|rather)$/.test(before.plain);
  const undoes =
    REFUSALS.has(verb.plain) ||
    /^(un|de(?!liver|part)|dis)|(ed|ly)$/.test(verb.plain) ||
    (/[^s]s$/.test(verb.plain) && before?.plain !== 'it') ||
    actsOf(verb.plain).some((act) => !/^(create|send|move|edit|upgrade|downgrade)$/.test(act));
  return standsAsVerb && !undoes ? words.toSpliced(at, 1) : undefined;
}

/** What the words do away with, if that is what they do: "drop yoga", "unpin it". */
export function unwanted([verb, ...rest]: Word[]): Word[] | undefined {
  if (!verb) return undefined;
  if (/^(drop|remove|skip|lose|forget|scrap)$/.test(verb.plain)) return rest;
  const undone = /^un(\w{3,})$/.exec(verb.plain)?.[1];
  const isReversal =
    undone && !/^(der|til|it|ion|tick|check|select|do)/.test(undone) && rest[0]?.frames;
  return isReversal ? [{ said: undone, plain: undone, frames: false }, ...rest] : undefined;
}
