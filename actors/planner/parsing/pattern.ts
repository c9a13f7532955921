/**
 * Phrase patterns: `(a|b c)` is a choice, `[a|b]` an optional one, `{name}` any words, and
 * `<name>` one of a named list of phrases. What a slot or a list matched is kept by its name.
 */
export type Pattern =
  | { kind: 'word'; word: string }
  | { kind: 'slot'; name: string }
  | { kind: 'choice'; options: Pattern[][]; name?: string; starts?: Set<string> };

/** The words that a sequence can begin with, if it must begin with a word of its own. */
function startsOf(sequence: Pattern[]): string[] | undefined {
  const [first, ...rest] = sequence;
  if (!first || first.kind === 'slot') return undefined;
  if (first.kind === 'word') return [first.word];
  const all = first.options.map((option) => startsOf([...option, ...rest]));
  return all.includes(undefined) ? undefined : all.flatMap((starts) => starts ?? []);
}

function choiceOf(options: Pattern[][], name?: string): Pattern {
  const starts = startsOf([{ kind: 'choice', options }]);
  return { kind: 'choice', options, name, starts: starts && new Set(starts) };
}

export function parsePattern(source: string, lists: Record<string, string> = {}): Pattern[] {
  const symbols = source.match(/[()[\]|]|[^\s()[\]|]+/g) ?? [];
  let next = 0;

  function choice(closer: string | undefined): Pattern[][] {
    const options: Pattern[][] = [[]];
    for (let symbol; (symbol = symbols[next++]) !== closer;) {
      if (symbol === undefined || symbol === ')' || symbol === ']') {
        throw new Error(`The brackets of “${source}” do not pair up.`);
      }
      if (symbol === '|') options.push([]);
      else options.at(-1)?.push(element(symbol));
    }
    return options;
  }

  function element(symbol: string): Pattern {
    if (symbol === '(') return choiceOf(choice(')'));
    if (symbol === '[') return choiceOf([...choice(']'), []]);
    const name = symbol.slice(1, -1);
    if (symbol.startsWith('{')) return { kind: 'slot', name };
    if (!symbol.startsWith('<')) return { kind: 'word', word: symbol };
    const list = Object.hasOwn(lists, name) ? lists[name] : undefined;
    if (list === undefined) throw new Error(`“${source}” names no known list: ${symbol}.`);
    return choiceOf([parsePattern(list, lists)], name);
  }

  return [choiceOf(choice(undefined))];
}
