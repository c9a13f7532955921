import './bar.css';
import { Globe, LoaderCircle, TextCursorInput } from 'lucide-react';
import { useState } from 'react';
import { Badge, Button, StatusBadge, useToast } from '../components/index.ts';
import { useCall, useFeed } from '../connection/hooks.ts';
import { useBehind } from '../frame/behind.ts';
import { Orb } from './orb.tsx';
import { type Ending, isQuestion, type Showing } from './use-showing.ts';

/** With `resting`, its orb stays when there is nothing to show. It never takes the focus. */
export function Bar({ showing, resting }: { showing?: Showing; resting?: boolean }) {
  // What was last shown stays while the bar fades.
  const [last, setLast] = useState(showing);
  if (showing && JSON.stringify(showing) !== JSON.stringify(last)) setLast(showing);
  const shown = showing ?? (resting ? undefined : last);
  const isAsking = showing?.phase === 'ended' && isQuestion(showing.ending);

  return (
    <section className="bar-place" aria-label="Voice bar">
      <p className="unseen" role="status">
        {showing?.phase === 'ended' && showing.ending.message}
      </p>
      <div
        className="bar"
        hidden={!showing && !resting}
        data-phase={shown?.phase ?? 'resting'}
        onMouseDown={(event) => event.preventDefault()}
      >
        <div className="bar-line">
          <Orb />
          {shown && <Words showing={shown} />}
        </div>
        {isAsking && <Question task={showing.task} ending={showing.ending} />}
      </div>
    </section>
  );
}

function Words({ showing }: { showing: Showing }) {
  const { phase, heard } = showing;
  const isSent = useFeed('voice')?.realtime;
  if (phase === 'opening') return <p className="grow muted">Opening the microphone…</p>;
  if (phase === 'dictating') {
    return (
      <>
        <p className="grow muted">Say “stop dictation” to end it</p>
        <Badge tone="info" icon={TextCursorInput}>
          Dictating
        </Badge>
      </>
    );
  }
  if (showing.phase === 'ended' || showing.phase === 'working') {
    const isEnded = showing.phase === 'ended';
    return (
      <>
        <div className="grow">
          {heard && <p className="bar-heard one-line">{heard}</p>}
          <p className="bar-message">{isEnded ? showing.ending.message : showing.target}</p>
        </div>
        {isEnded ? (
          <StatusBadge status={showing.ending.status} />
        ) : (
          <Badge tone="accent" icon={LoaderCircle}>
            Working
          </Badge>
        )}
      </>
    );
  }
  return (
    <>
      <p className="bar-live grow">
        <span className={heard ? undefined : 'muted'}>{heard || 'Say a command…'}</span>
      </p>
      {isSent ? (
        <Badge tone="warn" icon={Globe}>
          Listening, and sending to OpenAI
        </Badge>
      ) : (
        <Badge tone="accent">Listening</Badge>
      )}
    </>
  );
}

function Question({ task, ending }: { task: string; ending: Ending }) {
  const [call, behind, toast] = [useCall(), useBehind(), useToast()];
  const answer = (text: string) => call('answer', { task, text, behind: behind() });
  return (
    <div className="bar-question">
      {ending.choices && (
        <ol aria-label="Choices">
          {ending.choices.map(({ number, label }) => (
            <li key={number}>
              <button onClick={() => answer(`number ${number}`).catch(toast)}>
                <span className="mark">{number}</span> <span className="one-line">{label}</span>
              </button>
            </li>
          ))}
        </ol>
      )}
      <div className="inline">
        <p className="small muted grow">Nothing happens until you answer</p>
        <Button variant="quiet" onClick={() => answer('cancel')}>
          Cancel
        </Button>
        {ending.status === 'needs_approval' && (
          <Button variant="primary" onClick={() => answer('confirm')}>
            Confirm
          </Button>
        )}
      </div>
    </div>
  );
}
