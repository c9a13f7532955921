import { useState } from 'react';
import type { Result } from '#vocabulary';
import { Button, Notice, Section, TextField } from '../../components/index.ts';
import { Quotations } from '../../components/quotations.tsx';
import { useCall } from '../../connection/hooks.ts';

export function Ask() {
  const call = useCall();
  const [text, setText] = useState('');
  const [result, setResult] = useState<Result>();

  return (
    <Section title="Ask" detail="Or say “ask my documents …” anywhere.">
      <form className="inline asking" onSubmit={(event) => event.preventDefault()}>
        <TextField
          aria-label="Question"
          placeholder="When does the lease end?"
          value={text}
          onChange={setText}
        />
        <Button
          type="submit"
          unavailable={!text.trim() && 'Enter a question first.'}
          onClick={() => call('library.ask', { text }).then(setResult)}
        >
          Ask
        </Button>
      </form>
      <div aria-live="polite">
        {result?.sources ? (
          <Quotations label="Answer" sources={result.sources} />
        ) : (
          result && <Notice>{result.message}</Notice>
        )}
      </div>
    </Section>
  );
}
