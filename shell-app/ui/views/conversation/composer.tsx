import { ArrowUp, Square, Telescope } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { Button, Segmented, TextArea, useToast } from '../../components/index.ts';
import { useCall } from '../../connection/hooks.ts';

const KINDS = { turn: 'Question', task: 'Research task' };
const HINTS = {
  turn: 'Answered here, now.',
  task: 'You see its plan, and authorise it, before anything runs.',
};

/** Only the user's choice here makes a task of their words. */
export function Composer({ answering }: { answering: boolean }) {
  const [call, toast] = [useCall(), useToast()];
  const [kind, setKind] = useState<keyof typeof KINDS>('turn');
  const [text, setText] = useState('');

  async function send(): Promise<void> {
    if (!text.trim()) return;
    setText('');
    try {
      if (kind === 'turn') await call('conversation.ask', { text });
      else location.hash = `#/tasks/${(await call('research.propose', { text })).task}`;
    } catch (error) {
      setText((typed) => typed || text);
      toast(error as Error);
    }
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    void send();
  }

  return (
    <div className="composer stack">
      <TextArea
        aria-label="Message"
        placeholder="Ask anything"
        rows={2}
        value={text}
        onChange={setText}
        onKeyDown={sendOnEnter}
      />
      <div className="inline">
        <Segmented<keyof typeof KINDS>
          label="Send as"
          value={kind}
          options={KINDS}
          onChange={setKind}
        />
        <span className="grow muted small">{HINTS[kind]}</span>
        {answering && (
          <Button icon={Square} onClick={() => call('conversation.interrupt')}>
            Stop answer
          </Button>
        )}
        <Button
          variant="primary"
          icon={kind === 'turn' ? ArrowUp : Telescope}
          unavailable={!text.trim() && 'Type something first.'}
          onClick={() => void send()}
        >
          {kind === 'turn' ? 'Ask' : 'Plan task'}
        </Button>
      </div>
    </div>
  );
}
