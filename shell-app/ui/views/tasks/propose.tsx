import { useState } from 'react';
import { Button, Section, Segmented, TextField } from '../../components/index.ts';
import { useCall } from '../../connection/hooks.ts';

const SOURCES = { both: 'Library and web', library: 'Library only', web: 'Web only' };

export function Propose() {
  const call = useCall();
  const [text, setText] = useState('');
  const [sources, setSources] = useState<keyof typeof SOURCES>('both');

  async function propose(): Promise<void> {
    const { task } = await call('research.propose', {
      text,
      only: sources === 'both' ? undefined : sources,
    });
    location.hash = `#/tasks/${task}`;
  }

  return (
    <Section
      title="New research"
      actions={
        <Segmented<keyof typeof SOURCES>
          label="Sources"
          options={SOURCES}
          value={sources}
          onChange={setSources}
        />
      }
    >
      <form className="inline asking" onSubmit={(event) => event.preventDefault()}>
        <TextField
          aria-label="Question"
          placeholder="What would you like to find out?"
          value={text}
          onChange={setText}
        />
        <Button
          type="submit"
          variant="primary"
          unavailable={!text.trim() && 'Enter a question first.'}
          onClick={propose}
        >
          Plan it
        </Button>
      </form>
    </Section>
  );
}
