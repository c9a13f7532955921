import { Telescope } from 'lucide-react';
import { type KeyboardEvent, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { type Look, moment, STATUSES } from '../../components/index.ts';
import type { Output } from '../../connection/endpoints.ts';

type Listing = Output<'history'>;

const ROW_PX = 56;
/** Rows are asked for in steps, with a step to spare on either side of those in view. */
const STEP = 50;
export const ROWS_HELD = 4 * STEP;
const ROWS_DRAWN = 50;
const ROWS_ABOVE = 8;
/** It may be waiting, at work or paused. */
const OPEN_RESEARCH: Look = { label: 'Open', tone: 'info', icon: Telescope };

interface Props {
  listing: Listing;
  shown?: string;
  onWindow(from: number): void;
}

/** However long history is, only the rows near the view exist, here or in the runtime's answer. */
export function TaskList({ listing, shown, onWindow }: Props) {
  const { total, from, rows, searched } = listing;
  const list = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const [wanted, setWanted] = useState<number>();
  const start = Math.max(0, top - ROWS_ABOVE);
  const window = Math.max(0, Math.floor(top / STEP) - 1) * STEP;
  const current = rows.findIndex(({ task }) => task === shown);
  useEffect(() => onWindow(window), [window]);

  // New tasks arrive at the top, and must not move what is being read further down.
  const before = useRef(listing);
  useLayoutEffect(() => {
    const was = before.current;
    before.current = listing;
    const arrived = was.searched === 1 && searched === 1 ? total - was.total : 0;
    if (arrived > 0 && list.current?.scrollTop) list.current.scrollTop += arrived * ROW_PX;
  }, [listing]);

  // A row that the keyboard has asked for is chosen once it has come.
  useEffect(() => {
    const row = wanted === undefined ? undefined : rows[wanted - from];
    if (row) choose(row.task);
  }, [wanted, rows]);

  function choose(task: string): void {
    setWanted(undefined);
    location.replace(`#/timeline/${task}`);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const view = event.currentTarget;
    const page = Math.floor(view.clientHeight / ROW_PX);
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      Home: -total,
      End: total,
    };
    const step = steps[event.key as keyof typeof steps];
    if (!step) return;
    event.preventDefault();
    const now = wanted ?? (current < 0 ? top : from + current);
    const next = Math.max(0, Math.min(total - 1, now + step));
    const lowest = (next + 1) * ROW_PX - view.clientHeight + ROWS_ABOVE;
    view.scrollTop = Math.min(next * ROW_PX, Math.max(view.scrollTop, lowest));
    setWanted(next);
  }

  const drawn = Array.from(
    { length: Math.min(ROWS_DRAWN, total - start) },
    (_, index) => start + index,
  );
  const isShownDrawn = current >= 0 && drawn.includes(from + current);
  return (
    <div
      ref={list}
      className="task-list"
      role="listbox"
      aria-label="History"
      aria-activedescendant={isShownDrawn ? `task-${shown}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onScroll={({ currentTarget }) =>
        setTop(Math.max(0, Math.floor(currentTarget.scrollTop / ROW_PX)))
      }
    >
      <div style={{ height: total * ROW_PX, paddingTop: start * ROW_PX }}>
        {drawn.map((index) => {
          const row = rows[index - from];
          if (!row) return <div key={index} className="task-row waiting" aria-hidden />;
          const {
            icon: Icon,
            tone,
            label,
          } = row.research && !row.status ? OPEN_RESEARCH : STATUSES[row.status ?? 'running'];
          return (
            <div
              key={row.task}
              id={`task-${row.task}`}
              className="task-row"
              role="option"
              aria-selected={row.task === shown}
              aria-posinset={index + 1}
              aria-setsize={total}
              data-tone={tone}
              onClick={() => choose(row.task)}
            >
              <Icon role="img" aria-label={label} />
              <strong className="one-line">
                {row.research && 'Research: '}
                {row.heard || 'Nothing was heard'}
              </strong>
              <time className="figures">{moment(row.at)}</time>
              <span className="one-line">{row.message}</span>
            </div>
          );
        })}
      </div>
    </div>
  );
}
