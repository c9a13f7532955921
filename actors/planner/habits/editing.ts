import type { IntentOf } from '#vocabulary';
import type { Clause } from '../parsing/clause.ts';
import type { Labels } from '../parsing/labels.ts';

/**
 * Whether the words are a step that edits text. "Delete" and "select" take any words, so these
 * must be written in a field or count its parts. After the user's own text we must be `wary`:
 * "read it and delete it" is more of that text.
 */
export const editsText = ({ readings }: Clause, labels: Labels, wary: boolean): boolean =>
  readings.some(({ intent, spans }) => {
    if (intent.kind === 'type') return spans.sign !== undefined && !wary;
    return intent.kind === 'edit' && isEvident(intent, labels, wary);
  });

function isEvident(
  { operation, passage }: IntentOf<'edit'>,
  labels: Labels,
  wary: boolean,
): boolean {
  const isFormatting = operation.kind === 'style' || operation.kind === 'case';
  return passage.spans.some((span) => {
    if (span.kind === 'that') return isFormatting || (!wary && operation.kind !== 'delete');
    if (span.kind === 'all') return !wary;
    if (span.kind === 'stretch') return labels.written(span.from) && labels.written(span.to);
    return 'words' in span && span.words ? labels.written(span.words) : true;
  });
}
