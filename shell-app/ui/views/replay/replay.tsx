import './replay.css';
import {
  ArrowLeft,
  ChevronLeft,
  ChevronRight,
  CircleAlert,
  EyeOff,
  GitCompareArrows,
  ScanSearch,
  ShieldCheck,
} from 'lucide-react';
import { useState } from 'react';
import { Badge, Button, duration, Empty, Page } from '../../components/index.ts';
import type { Output } from '../../connection/endpoints.ts';
import { useAnswer } from '../../connection/hooks.ts';
import { Decision } from './decision.tsx';
import { Wireframe } from './wireframe.tsx';

type Film = Output<'task.film'>;

export function Replay({ task }: { task: string }) {
  const film = useAnswer('task.film', { task });
  const actions = (
    <>
      {film.value && <Verdict film={film.value} />}
      <a className="button" data-variant="plain" href={`#/timeline/${task}`}>
        <ArrowLeft />
        Back to the task
      </a>
    </>
  );
  return (
    <Page title="Replay" actions={actions} fill>
      {film.value && <Player task={task} film={film.value} />}
      {film.problem && (
        <Empty icon={CircleAlert} title="It cannot be replayed">
          {film.problem}
        </Empty>
      )}
    </Page>
  );
}

function Verdict({ film: { divergence, concealed } }: { film: Film }) {
  if (divergence)
    return (
      <Badge tone="warn" icon={GitCompareArrows}>
        Today’s code differs, at {divergence.who}
      </Badge>
    );
  if (concealed)
    return (
      <Badge icon={EyeOff}>
        Its words or screens were not kept, so only its course is compared
      </Badge>
    );
  return (
    <Badge tone="good" icon={ShieldCheck}>
      Today’s code decides the same
    </Badge>
  );
}

/** It opens where there is most to see: at a difference, or else at the first choice of a target. */
function Player({ task, film: { frames, divergence } }: { task: string; film: Film }) {
  const chosen = frames.findIndex(({ candidates }) => candidates.length > 0);
  const last = frames.length - 1;
  const [position, setPosition] = useState(divergence?.frame ?? (chosen < 0 ? last : chosen));
  const frame = frames[position]!;
  const screen = useAnswer('task.screen', { task, index: frame.screen }).value;
  const [first] = frame.lines;

  return (
    <div className="replay">
      <div className="replay-stage">
        {screen ? (
          <Wireframe {...frame} screen={screen} />
        ) : (
          <Empty icon={ScanSearch} title="Nothing had been seen yet" />
        )}
        <div className="inline">
          <Button
            local
            icon={ChevronLeft}
            iconOnly
            unavailable={position === 0 && 'This is the first event.'}
            onClick={() => setPosition(position - 1)}
          >
            Previous event
          </Button>
          <Button
            local
            icon={ChevronRight}
            iconOnly
            unavailable={position === last && 'This is the last event.'}
            onClick={() => setPosition(position + 1)}
          >
            Next event
          </Button>
          <input
            type="range"
            className="grow"
            aria-label="Event"
            aria-valuetext={`${position + 1} of ${frames.length}: ${first?.type} ${first?.detail}`}
            max={last}
            value={position}
            onChange={({ target }) => setPosition(target.valueAsNumber)}
          />
          <span className="replay-time muted small figures">{duration(frame.ms)}</span>
        </div>
      </div>
      <div className="replay-side">
        <div className="replay-decisions" role="region" aria-label="Decision" tabIndex={0}>
          <Decision title="Recorded" {...frame} />
          {divergence?.frame === position && <Decision title="Today" {...divergence.today} />}
        </div>
        <ol className="replay-events" aria-label="Events">
          {frames.map(({ ms, lines }, index) => (
            <li key={index}>
              <button
                aria-current={index === position && 'step'}
                ref={(row) =>
                  void (index === position && row?.scrollIntoView({ block: 'nearest' }))
                }
                onClick={() => setPosition(index)}
              >
                <code className="one-line">{lines.at(-1)?.type}</code>
                {divergence?.frame === index && <Badge tone="warn">Differs</Badge>}
                <span className="figures">{duration(ms)}</span>
              </button>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
