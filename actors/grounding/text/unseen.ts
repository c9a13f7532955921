import type { Control, IntentOf, Span, TextRange } from '#vocabulary';

type Landmark = 'start' | 'end' | 'caret';

/** Why an edit cannot be trusted, if it counts from a place that the app does not tell of. */
export function outOfView(
  { field, span, ranges }: { field: Control; span: Span; ranges: TextRange[] },
  { passage, operation }: IntentOf<'edit'>,
): string | undefined {
  const { unseen, selection } = field;
  if (!unseen) return undefined;
  const outer = passage.within ?? span;
  // The app itself copies and formats a selection, and knows all of it.
  const rewritesSelection = outer.kind === 'that' && !/^(clip|style)$/.test(operation.kind);
  const lost = [
    ...landmarksOf(outer, ranges, selection),
    ...(rewritesSelection ? edgesReached(field) : []),
  ].find((each) => (each === 'caret' ? !selection : unseen.includes(each)));
  const place = lost === 'caret' ? 'caret' : `${lost} of the document`;
  return lost && `The ${place} is out of view, and this app tells only what is in view.`;
}

/** A selection of several paragraphs may run on past the edges of the view. */
function edgesReached({ value = '', selection: [from, to] = [0, 0] }: Control): Landmark[] {
  if (!value.slice(from, to).includes('\n')) return [];
  return (['start', 'end'] as const).filter((edge) =>
    edge === 'start' ? from === 0 : to === value.length,
  );
}

function landmarksOf(span: Span, found: TextRange[], caret?: TextRange): Landmark[] {
  switch (span.kind) {
    case 'all':
      return ['start', 'end'];
    case 'that':
      return ['caret'];
    case 'rest':
      return [...(span.unit ? [] : [span.edge]), ...(span.words ? [] : ['caret' as const])];
    case 'phrase':
      if (span.which === undefined || span.beside) return [];
      return span.which === 'every' ? ['start', 'end'] : [originOf(span.which)];
    case 'units': {
      if (span.which !== 'last') return [originOf(span.which)];
      // "The last word" may be the one just written, but "the last paragraph" ends the text.
      const isBehind = caret && caret[0] === caret[1] && found.every(([, end]) => end <= caret[0]);
      return isBehind && !/^(line|paragraph)$/.test(span.unit) ? [] : ['end'];
    }
    default:
      return [];
  }
}

const originOf = (which: number | string): Landmark =>
  typeof which === 'string' ? 'caret' : which > 0 ? 'start' : 'end';
