import { AppWindow, Clock, EyeOff, Keyboard, Mic, Trash2 } from 'lucide-react';
import { Empty, List, Notice, Section, StatusBadge, STATUSES } from '../../components/index.ts';
import { Quotations } from '../../components/quotations.tsx';
import { useSteadyFeed } from '../../connection/hooks.ts';
import { Research } from '../tasks/task.tsx';
import type { Account } from './account.ts';
import { TaskActions } from './task-actions.tsx';
import { Waterfall } from './waterfall.tsx';

export function TaskDetail({ task }: { task: string }) {
  const account = useSteadyFeed('task', { task });
  if (account === undefined) return null;
  if (account === null) return <Empty icon={Trash2} title="This task has been forgotten" />;
  if (account === 'research') {
    return (
      <article className="task-detail" aria-label="Task" tabIndex={0}>
        <Research task={task} />
      </article>
    );
  }
  const { utterance, ending, screen, steps, spans } = account;
  const isSpoken = utterance.type === 'utterance.transcribed';
  const when = new Date(account.at).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'medium',
  });

  return (
    <article className="task-detail" aria-label="Task" tabIndex={0}>
      <div className="stack">
        <div className="task-head">
          <StatusBadge status={ending?.status} />
          <TaskActions account={account} />
        </div>
        <h2>{utterance.text ? `“${utterance.text}”` : 'Nothing was heard'}</h2>
        <p className="task-message">{ending?.message}</p>
        <ul className="task-facts">
          <li>
            {isSpoken ? <Mic /> : <Keyboard />}
            {isSpoken ? 'Spoken' : 'Typed'}
            {utterance.handsFree && ', hands-free'}
            {utterance.dryRun && ', as a dry run'}
          </li>
          {screen && (
            <li>
              <AppWindow />
              <span className="one-line">{screen.title || screen.surface}</span>
            </li>
          )}
          <li>
            <Clock />
            {when}
          </li>
        </ul>
      </div>
      {account.secret && (
        <Notice icon={EyeOff}>It was for a secure field, so its words were not kept.</Notice>
      )}
      {ending?.choices && (
        <Section title="Choices">
          <List label="Choices">
            {ending.choices.map(({ number, label }) => (
              <li key={number} className="row">
                <span className="mark">{number}</span> {label}
              </li>
            ))}
          </List>
        </Section>
      )}
      {ending?.sources && ending.sources.length > 0 && (
        <Section title="Sources">
          <Quotations label="Sources" sources={ending.sources} />
        </Section>
      )}
      {steps.some(({ deeds }) => deeds.length > 0) && <Steps steps={steps} />}
      {spans.length > 0 && <Waterfall spans={spans} />}
    </article>
  );
}

const Steps = ({ steps }: Pick<Account, 'steps'>) => (
  <Section title="Steps">
    <ol className="card">
      {steps.map(({ said, done, deeds }, index) => (
        <li key={index} className="row step">
          <span className="step-number">{index + 1}</span>
          <div className="grow">
            <div className="row-title">{said}</div>
            {!done && deeds.length === 0 && <p className="row-detail">Not done</p>}
            {deeds.map(({ target, why, evidence }, place) => {
              const look = evidence && STATUSES[evidence.status];
              return (
                <dl key={place}>
                  <dt>Target</dt>
                  <dd>
                    {target} {why && <span className="muted">· {why}</span>}
                  </dd>
                  {look && (
                    <>
                      <dt>Evidence</dt>
                      <dd className="evidence" data-tone={look.tone}>
                        <look.icon role="img" aria-label={look.label} />
                        <span>{evidence.text}</span>
                      </dd>
                    </>
                  )}
                </dl>
              );
            })}
          </div>
        </li>
      ))}
    </ol>
  </Section>
);
