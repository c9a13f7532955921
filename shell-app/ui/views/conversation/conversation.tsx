import './conversation.css';
import { MessagesSquare, Trash2 } from 'lucide-react';
import { Button, Empty, Page, StatusBadge } from '../../components/index.ts';
import type { Output } from '../../connection/endpoints.ts';
import { useCall, useFeed } from '../../connection/hooks.ts';
import { Composer } from './composer.tsx';
import { ModelOffer } from './model-offer.tsx';

const CLEARING = {
  title: 'Clear the conversation?',
  detail: 'Its questions and answers are erased from the journal. This cannot be undone.',
  verb: 'Clear',
};

export function Conversation() {
  const call = useCall();
  const state = useFeed('conversation');
  const turns = state?.turns ?? [];
  const answering = turns.some(({ status }) => !status);
  const clear = (
    <Button
      icon={Trash2}
      confirm={CLEARING}
      unavailable={
        (turns.length === 0 && 'There is nothing to clear.') ||
        (answering && 'Stop the answer first.')
      }
      onClick={() => call('conversation.clear')}
    >
      Clear conversation
    </Button>
  );

  return (
    <Page title="Conversation" actions={clear} fill>
      <div className="turns" role="log" aria-label="Turns" aria-busy={answering} tabIndex={0}>
        <div className="page-column">
          {state && turns.length === 0 && (
            <Empty icon={MessagesSquare} title="Ask a question">
              Type below, or hold the talk key and ask. A conversation never acts on your screen.
            </Empty>
          )}
          {turns.map((turn) => (
            <Turn key={turn.task} {...turn} />
          ))}
          {state?.hasModel === false && <ModelOffer download={state.download} />}
        </div>
      </div>
      <Composer answering={answering} />
    </Page>
  );
}

const Turn = ({ question, answer, status }: Output<'conversation'>['turns'][number]) => (
  <article className="turn stack">
    <p className="turn-question">{question}</p>
    {answer && <p className="turn-answer">{answer}</p>}
    {status !== 'answered' && (
      <div className="inline">
        <StatusBadge status={status} />
      </div>
    )}
  </article>
);
