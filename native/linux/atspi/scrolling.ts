import { isEmpty, NOWHERE } from '../../surface/boxes.ts';
import type { Widget } from '../../surface/widget.ts';
import type { Ref } from './bus.ts';
import type { Node, Reader } from './node.ts';
import { peek } from './peek.ts';

/** Not every scroll bar counts pixels: lists and sheets count lines, and text documents twips. */
const PIXELS = { line: 18, twip: 1 / 15 };
const MOST_LINES = 5000;
const WIDEST_BAR = 24;

interface Axis {
  at: number;
  max: number;
  set(pixels: number): Promise<unknown>;
}

/** What a pane's scroll bars say, in pixels. Nothing, if all of its content fits. */
export async function readScrolling(reader: Reader, parts: Node[]): Promise<Partial<Widget>> {
  const bars = (await Promise.all(parts.map((part) => barsIn(reader, part)))).flat();
  if (bars.length === 0) return {};
  const [across, down] = await Promise.all(
    [false, true].map((vertical) => {
      const bar = bars.find((each) => isVertical(each) === vertical);
      return bar && readAxis(reader, bar);
    }),
  );
  if (!across && !down) return {};
  return {
    scroll: { x: across?.at ?? 0, y: down?.at ?? 0, maxX: across?.max ?? 0, maxY: down?.max ?? 0 },
    can: { scrollTo: (x, y) => Promise.all([across?.set(x), down?.set(y)]) },
  };
}

const isVertical = ({ is, box }: Node): boolean => is('vertical') || (!!box && box[3] > box[2]);

async function barsIn(reader: Reader, part: Node): Promise<Node[]> {
  const { kind, box = NOWHERE } = part;
  // GTK 4 keeps its bars, and gives them a range, when there is nothing to scroll.
  if (kind === 'scrollBar') return reader.toolkit === 'gtk4' && isEmpty(box) ? [] : [part];
  // Qt wraps each bar in a strip.
  const strip =
    kind === 'filler' &&
    !isEmpty(box) &&
    Math.min(box[2], box[3]) <= WIDEST_BAR * reader.space.scale;
  if (reader.toolkit !== 'qt' || !strip) return [];
  const [first] = (await reader.bus.call<Ref[]>(part.ref, 'Accessible.GetChildren')) ?? [];
  const bar = first && (await peek(reader, first, part));
  return bar?.kind === 'scrollBar' ? [bar] : [];
}

async function readAxis({ bus, toolkit, space }: Reader, bar: Node): Promise<Axis | undefined> {
  // GTK 4 keeps the value on the bar's child.
  const inner = toolkit === 'gtk4' ? await bus.call<Ref[]>(bar.ref, 'Accessible.GetChildren') : [];
  const ref = inner?.[0] ?? bar.ref;
  const [at = 0, min = 0, max = 0, step] = await Promise.all(
    ['CurrentValue', 'MinimumValue', 'MaximumValue', 'MinimumIncrement'].map((name) =>
      bus.get<number>(ref, `Value.${name}`),
    ),
  );
  if (!(max > min)) return undefined;
  const counts = step === 0 && max > MOST_LINES ? PIXELS.twip : PIXELS.line;
  const inPixels = toolkit === 'gtk4' || (step !== 0 && !(toolkit === 'qt' && step === 1));
  const unit = space.scale * (inPixels ? 1 : counts);
  return {
    at: Math.round((at - min) * unit),
    max: Math.round((max - min) * unit),
    set: (pixels) =>
      bus.setNumber(ref, 'Value.CurrentValue', Math.min(max, min + Math.max(0, pixels) / unit)),
  };
}
