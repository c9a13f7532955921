import type { TextRange } from '#vocabulary';
import type { Widget } from '../../surface/widget.ts';
import type { Ref } from './bus.ts';
import type { Node, Reader } from './node.ts';
import { peek } from './peek.ts';
import { readText, type Text } from './text.ts';

const MOST_PARAGRAPHS = 200;
/** `ATSPI_RELATION_FLOWS_FROM` and `ATSPI_RELATION_FLOWS_TO`. */
const FLOWS = { start: 11, end: 10 };

type Edge = keyof typeof FLOWS;

/** A word processor shows the paragraphs in view, each on its own. Sayso joins them in one field. */
export async function readDocument(reader: Reader, document: Node): Promise<Partial<Widget>> {
  const refs = (await reader.bus.call<Ref[]>(document.ref, 'Accessible.GetChildren')) ?? [];
  const read = refs.slice(0, MOST_PARAGRAPHS).map(async (ref) => {
    const node = await peek(reader, ref, document);
    if (node?.kind !== 'paragraph' && node?.kind !== 'heading') return [];
    const text = await readText(reader, ref, true);
    return text ? [{ ...text, ref, focused: node.is('focused'), start: 0 }] : [];
  });
  const paragraphs = (await Promise.all(read)).flat();
  let length = 0;
  for (const paragraph of paragraphs) {
    paragraph.start = length;
    length += paragraph.value.length + 1;
  }

  function within([from, to]: TextRange): [Text, TextRange] {
    const paragraph = paragraphs.findLast(({ start }) => start <= from);
    if (!paragraph || to > paragraph.start + paragraph.value.length) {
      throw new Error('In this app Sayso can change only one paragraph at a time.');
    }
    return [paragraph, [from - paragraph.start, to - paragraph.start]];
  }

  const unseen = await unseenEdges(reader, { start: paragraphs[0], end: paragraphs.at(-1) });
  const current = paragraphs.find(({ focused }) => focused);
  // Each paragraph knows only its own part of the selection.
  const marked = paragraphs.filter(({ selection }) => selection?.[0] !== selection?.[1]);
  const edges = [...marked, ...(current ? [current] : [])].flatMap(({ selection = [], start }) =>
    selection.map((offset) => start + offset),
  );
  return {
    role: 'textbox',
    editable: true,
    multiline: true,
    format: 'rich',
    paragraphed: true,
    ...(unseen.length > 0 && { unseen }),
    focused: current !== undefined || document.is('focused'),
    value: paragraphs.map(({ value }) => value).join('\n'),
    selection: edges.length > 0 ? [Math.min(...edges), Math.max(...edges)] : undefined,
    can: {
      // The document itself takes no focus.
      focus: () =>
        reader.bus.call((current ?? paragraphs[0])?.ref ?? document.ref, 'Component.GrabFocus'),
      select(range) {
        const [paragraph, inside] = within(range);
        return paragraph.select(inside);
      },
      replace(range, text) {
        const [paragraph, inside] = within(range);
        return paragraph.replace(inside, text);
      },
    },
  };
}

/** A paragraph tells of its neighbours, even of those that are out of view. */
async function unseenEdges(
  { bus }: Reader,
  outermost: Record<Edge, { ref: Ref } | undefined>,
): Promise<Edge[]> {
  const asked = (['start', 'end'] as const).map(async (edge) => {
    const ref = outermost[edge]?.ref;
    const relations = ref && (await bus.call<[number, Ref[]][]>(ref, 'Accessible.GetRelationSet'));
    return !relations || relations.some(([type]) => type === FLOWS[edge]) ? [edge] : [];
  });
  return (await Promise.all(asked)).flat();
}
