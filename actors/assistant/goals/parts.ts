import { stemmer } from 'stemmer';
import { wordsOf } from '#contract';

/** What a step does, in the words that a goal would have to use for it. */
export interface Deed {
  kind: keyof typeof WORDINGS;
  name: string;
  value?: string;
  /** The words of its control's row and section, by which a goal may say which one it means. */
  where: string;
}

/** The only wordings whose sense Sayso is sure of without a model. */
const WORDINGS = {
  set: /^((set|change|switch|update|move) NAME to VALUE|(make|put|give|use|enter|type) VALUE (as |in )?NAME)$/,
  on: /^((turn|switch) (on NAME|NAME on)|(enable|tick|get|ask for) NAME)$/,
  off: /^((turn|switch) (off NAME|NAME off)|(disable|untick|stop|cancel) NAME)$/,
  press: /^((click|press) )?NAME( it)?$/,
};
const FINDS = /^(find|locate|look for)$/;
const LEAD = /^\S+( (on|off|for)\b)?/i;
const THING = /^((an?|the|my|our) |\p{Lu})/u;
const ARTICLE = /^(a|an|the|my|our|please)$/i;
/** These bear the sense of a wording, even where a heading has them too. */
const GRAMMAR = /^(on|off|to|as|in|for|no|not|or|all|it)$/i;
const WHERE = /((?<!turn|switch|ask|look) (in|on|for|of|from|with))? WHERE/g;
const WORD = /["“][^"”]*["”]|\S+/g;
const PART = /(?:["“][^"”]*["”]|(?![,;](?:\s|$)|\s(?:and|then|but)\s).)+/gis;

/** The things that a goal asks for, in order. */
export const partsOf = (goal: string): string[] =>
  (goal.replace(/[.!]$/, '').match(PART) ?? []).flatMap(
    (part) => part.replace(/^\s*((and|then|but)(\s+|$))*/i, '').trim() || [],
  );

/** The parts from `at` on that ask for this deed and for nothing else: none, one or two. */
export function partsAskingFor(deed: Deed, parts: string[], at: number): number[] {
  const asks = (part?: string): boolean =>
    part !== undefined && WORDINGS[deed.kind].test(shapeOf(part, deed));
  const [before, part = '', next] = [parts[at - 1], parts[at], parts[at + 1]];
  // In "renew Dracula and Emma", the second part borrows the verb of the first.
  const borrows = before && (THING.test(part) || shapeOf(part, deed).startsWith('NAME'));
  if (asks(part) || (borrows && asks(`${LEAD.exec(before)![0]} ${part}`))) return [at];
  const findsIt = FINDS.test(shapeOf(part, deed)) && / it$/i.test(next ?? '');
  return findsIt && asks(next) ? [at, at + 1] : [];
}

const stemsOf = (text: string): string[] =>
  wordsOf(text)
    .filter((word) => !ARTICLE.test(word))
    .map((word) => stemmer(word));

/** "Set the shipping city to Cork" is "set NAME to VALUE". A word that is not the deed's stays. */
function shapeOf(part: string, { name, value = '', where }: Deed): string {
  const words = (part.match(WORD) ?? []).map((word) => word.toLowerCase());
  const bare = (run: string[]): string => run.join(' ').replace(/^["“]|["”]$/g, '');
  const valued = marked(words, 'VALUE', value, (run) => bare(run) === value.toLowerCase());
  const own = stemsOf(name).join();
  const named = marked(
    valued.filter((word) => !ARTICLE.test(word)),
    'NAME',
    own && name,
    (run) => !run.includes('VALUE') && stemsOf(run.join(' ')).join() === own,
  );
  const around = new Set(stemsOf(where));
  const saysWhere = (word: string): boolean =>
    !/^(NAME|VALUE)$/.test(word) &&
    !GRAMMAR.test(word) &&
    stemsOf(word).length > 0 &&
    stemsOf(word).every((stem) => around.has(stem));
  return named
    .map((word, at) => (at > 0 && saysWhere(word) ? 'WHERE' : word))
    .join(' ')
    .replace(WHERE, '');
}

/** Puts `mark` in place of the first run of words that fits as `text`. */
function marked(
  words: string[],
  mark: string,
  text: string,
  fits: (run: string[]) => boolean,
): string[] {
  const longest = Math.max(wordsOf(text).length, text.match(WORD)?.length ?? 0);
  for (const start of words.keys())
    for (let end = start + 1; end <= Math.min(words.length, start + longest); end++)
      if (fits(words.slice(start, end))) return words.toSpliced(start, end - start, mark);
  return words;
}
