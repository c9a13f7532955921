import { Download, Play, Trash2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { Button, Dialog, download, useToast } from '../../components/index.ts';
import { useCall, useFeed } from '../../connection/hooks.ts';
import { useBehind } from '../../frame/behind.ts';
import type { Account } from './account.ts';

const FORGET = {
  title: 'Forget this task?',
  detail:
    'Its words, the screens that it saw and all that was learned from it are erased for good.',
  verb: 'Forget',
};

export function TaskActions({ account: { task, ending } }: { account: Account }) {
  const [call, behind, undoable] = [useCall(), useBehind(), useFeed('undoable')];
  const [isExporting, setExporting] = useState(false);
  const unavailable = !ending && 'It has not ended.';

  async function forget(): Promise<void> {
    await call('task.forget', { task });
    location.replace('#/timeline');
  }

  return (
    <div className="task-actions">
      <Button
        variant="quiet"
        icon={Undo2}
        unavailable={
          undoable !== task && 'Only the latest change can be undone, if it can be at all.'
        }
        onClick={() => call('undo', { task, behind: behind() })}
      >
        Undo
      </Button>
      <Button
        variant="quiet"
        icon={Play}
        unavailable={unavailable}
        onClick={() => (location.hash = `#/timeline/${task}/replay`)}
      >
        Replay
      </Button>
      <Button
        variant="quiet"
        icon={Download}
        unavailable={unavailable}
        onClick={() => setExporting(true)}
      >
        Export
      </Button>
      {/* Keyed, so that a newer task cannot slip under a question that was asked of this one. */}
      <Button
        key={task}
        variant="quiet"
        icon={Trash2}
        unavailable={unavailable}
        confirm={FORGET}
        onClick={forget}
      >
        Forget
      </Button>
      {isExporting && <Export task={task} onClose={() => setExporting(false)} />}
    </div>
  );
}

function Export(props: { task: string; onClose(): void }) {
  const [call, toast] = [useCall(), useToast()];
  const [task] = useState(props.task);

  async function save(keepPrivate: boolean): Promise<void> {
    const { text, kept } = await call('task.export', { task, keepPrivate }).finally(props.onClose);
    download(`sayso-${task}.json`, text);
    if (kept.length > 0)
      toast(`These words were kept, because replay needs them: ${kept.join(' ')}`);
  }

  const actions = (
    <>
      <Button local onClick={props.onClose}>
        Cancel
      </Button>
      <Button onClick={() => save(true)}>Keep my words</Button>
      <Button variant="primary" onClick={() => save(false)}>
        Export anonymised
      </Button>
    </>
  );
  return (
    <Dialog title="Export this task" onClose={props.onClose} actions={actions}>
      <p className="muted">
        The file replays on any computer. Anonymised, what you said and what was on screen is
        replaced by made-up words, except for those that the replay needs.
      </p>
    </Dialog>
  );
}
