import { useState } from 'react';
import type { Lesson } from '#vocabulary';
import { Button, Dialog, Notice, Select, TextArea, TextField } from '../../components/index.ts';
import { useCall } from '../../connection/hooks.ts';

export function EditLesson({ lesson, onClose }: { lesson: Lesson; onClose(): void }) {
  const call = useCall();
  const question = lesson.kind === 'answer' ? lesson.preferences[0] : undefined;
  const [phrase, setPhrase] = useState(lesson.phrase);
  const [meaning, setMeaning] = useState(question?.chosen ?? lesson.means.join('\n'));
  const [problem, setProblem] = useState('');

  function save(): Promise<void> {
    const means = meaning.split('\n').flatMap((line) => line.trim() || []);
    const revision = { id: lesson.id, phrase: phrase.trim(), means };
    return call('learned.revise', revision).then(onClose, ({ message }: Error) =>
      setProblem(message),
    );
  }

  const actions = (
    <>
      <Button local onClick={onClose}>
        Cancel
      </Button>
      <Button variant="primary" onClick={save}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog title="Edit what was learned" onClose={onClose} actions={actions}>
      <label className="stack">
        When I say
        <TextField value={phrase} onChange={setPhrase} />
      </label>
      <label className="stack">
        {question ? 'Choose' : lesson.kind === 'word' ? 'Write' : 'Do, one command to a line'}
        {question ? (
          <Select
            value={meaning}
            onChange={setMeaning}
            options={Object.fromEntries(question.offered.map((label) => [label, label]))}
          />
        ) : (
          <TextArea rows={4} value={meaning} onChange={setMeaning} />
        )}
      </label>
      {problem && <Notice tone="bad">{problem}</Notice>}
    </Dialog>
  );
}
