import type { Box, Candidate, Control, Observation } from '#vocabulary';

interface Props {
  screen: Observation;
  candidates: Candidate[];
  target?: string;
}

const HOLDERS = /^(page|dialog|menu|table|list|row|group)$/;
const WORDS = /^(text|heading|link|cell|columnheader)$/;
const FIELDS = /^(textbox|combobox|listbox|slider|spinbutton)$/;
const MARGIN = 24;

const meets = ([x, y, width, height]: Box, [left, top, across, down]: Box): boolean =>
  x < left + across && x + width > left && y < top + down && y + height > top;

/** A screen as Sayso saw it: boxes and names, with no pixels. */
export function Wireframe({ screen: { title, url, controls }, candidates, target }: Props) {
  const scored = candidates.flatMap(({ id, score }) => {
    const control = controls.find((each) => each.id === id);
    return control ? [{ ...control, score }] : [];
  });
  const view = viewOf(controls, scored[0]?.box);
  const drawn = controls
    .slice(1)
    .filter(({ box, obstacle }) => obstacle !== 'closed' && meets(box, view));

  return (
    <figure className="wireframe">
      <figcaption>
        <strong className="one-line">{title}</strong>
        <span className="one-line muted">{url}</span>
      </figcaption>
      <svg
        viewBox={view.join(' ')}
        role="img"
        aria-label={`A wireframe of ${drawn.length} controls, ${scored.length} of them candidates`}
      >
        {drawn.map((control) => (
          <Shape key={control.id} control={control} />
        ))}
        {scored.toReversed().map(({ id, box: [x, y, width, height], score }, index) => (
          <g key={index} className="candidate" data-tone={id === target ? 'good' : 'accent'}>
            <rect x={x - 3} y={y - 3} width={width + 6} height={height + 6} rx={6} />
            <rect className="tag" x={x + width - 36} y={y - 22} width={40} height={20} rx={5} />
            <text x={x + width - 16} y={y - 12}>
              {score.toFixed(2)}
            </text>
          </g>
        ))}
      </svg>
    </figure>
  );
}

/** The viewport, moved to the best candidate if that was out of it, and cut to what it holds. */
function viewOf([page, ...controls]: Control[], best?: Box): Box {
  const [x, y, width, height] = page?.box ?? [0, 0, 1, 1];
  const isAway = best && !meets(best, [x, y, width, height]);
  const port: Box = [x, isAway ? best[1] - height / 2 : y, width, height];
  const boxes = controls
    .filter(
      ({ role, box, obstacle }) => !HOLDERS.test(role) && obstacle !== 'closed' && meets(box, port),
    )
    .map(({ box }) => box);
  if (boxes.length === 0) return port;
  const spanOf = (axis: 0 | 1): [number, number] => {
    const from = Math.max(port[axis], Math.min(...boxes.map((box) => box[axis])));
    const to = Math.min(
      port[axis] + port[axis + 2]!,
      Math.max(...boxes.map((box) => box[axis] + box[axis + 2]!)),
    );
    // Never so close that a lone button fills the picture.
    const length = Math.max(to - from + 2 * MARGIN, port[axis + 2]! / 2);
    return [(from + to - length) / 2, length];
  };
  const [[left, across], [top, down]] = [spanOf(0), spanOf(1)];
  return [left, top, across, down];
}

function Shape({ control }: { control: Control }) {
  const { role, name, value, chosen, checked, box, obstacle } = control;
  const [x, y, width, height] = box;
  const kind = HOLDERS.test(role) ? 'holder' : WORDS.test(role) ? 'words' : 'control';
  // A label is observed as its control's name, and has no box of its own.
  const isToggle = checked !== undefined && width < 48;
  const isField = FIELDS.test(role);
  const inside = isField ? (chosen?.join(', ') ?? value) : !isToggle && kind !== 'holder' && name;
  const corner = role === 'radio' ? height / 2 : 4;

  return (
    <g className={`shape ${kind}`} data-role={role} data-obstacle={obstacle}>
      <rect {...{ x, y, width, height }} rx={corner} data-on={checked === true || undefined} />
      <svg {...{ x, y, width, height }}>
        <text x={kind === 'words' ? 0 : 8} y={Math.min(height / 2, 20)}>
          {(inside || '').slice(0, 200)}
        </text>
      </svg>
      {isToggle && (
        <text x={x + width + 6} y={y + height / 2}>
          {name.slice(0, 40)}
        </text>
      )}
      {isField && (
        <text className="caption" x={x} y={y - 9}>
          {name.slice(0, width / 6)}
        </text>
      )}
    </g>
  );
}
