import { ArrowLeft, Check, SearchX } from 'lucide-react';
import {
  Button,
  duration,
  Empty,
  Item,
  List,
  Notice,
  Page,
  Section,
} from '../../components/index.ts';
import { useCall, useFeed } from '../../connection/hooks.ts';
import { Plan } from './plan.tsx';
import { Report } from './report.tsx';
import { STANDINGS, type View } from './standing.tsx';

const ORDERS = {
  authorise: 'Authorise',
  deny: 'Deny',
  pause: 'Pause',
  resume: 'Resume',
  stop: 'Stop task',
};

export function Task({ task }: { task: string }) {
  return (
    <Page
      title="Tasks"
      actions={
        <a className="button" data-variant="plain" href="#/tasks">
          <ArrowLeft />
          All tasks
        </a>
      }
    >
      <Research task={task} />
    </Page>
  );
}

export function Research({ task }: { task: string }) {
  const view = useFeed('research.task', { task });
  return (
    <>
      {view === null && <Empty icon={SearchX} title="There is no such task" />}
      {view && (
        <>
          <Heading {...view} />
          <Report {...view} />
          <Plan {...view} />
          {view.may.length > 0 && (
            <Section
              title={view.standing === 'awaiting' ? 'It asks to' : 'You authorised it to'}
              detail="Research never clicks or types."
            >
              <List label="Authority">
                {view.may.map((phrase) => (
                  <Item
                    key={phrase}
                    icon={Check}
                    title={<span className="sentence">{phrase}</span>}
                  />
                ))}
              </List>
            </Section>
          )}
        </>
      )}
    </>
  );
}

/** Only what the statechart would take is offered. */
function Heading({
  task,
  plan,
  question,
  standing,
  failure,
  message,
  offers,
  notes,
  stepsSpent,
  spentMs,
}: View) {
  const call = useCall();
  const { label, ...look } = STANDINGS[standing];
  const forget = {
    title: 'Forget this task?',
    detail: 'Its plan, evidence and report are erased.',
    verb: 'Forget',
  };
  const buttons = (
    <div className="inline">
      {offers.map((order) => (
        <Button
          key={order}
          variant={order === 'authorise' || order === 'resume' ? 'primary' : 'plain'}
          onClick={() => call('research.order', { task, order, plan })}
        >
          {ORDERS[order]}
        </Button>
      ))}
      {offers.length === 0 && (
        <Button
          confirm={forget}
          onClick={() => call('research.forget', { task }).then(() => (location.hash = '#/tasks'))}
        >
          Forget
        </Button>
      )}
    </div>
  );

  return (
    <Section title={question} detail={`${stepsSpent} of 12 steps · ${duration(spentMs)}`}>
      <Notice {...look} action={buttons}>
        <p role="status">
          <strong>
            {label}
            {failure && ` (${failure.replace('_', ' ')})`}.
          </strong>{' '}
          {message}
        </p>
      </Notice>
      {notes.map((note) => (
        <Notice key={note} tone="plain">
          {note}
        </Notice>
      ))}
    </Section>
  );
}
