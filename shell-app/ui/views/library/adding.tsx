import { CircleAlert, Info } from 'lucide-react';
import { useState } from 'react';
import {
  Button,
  Card,
  counted,
  FormRow,
  Item,
  List,
  Progress,
  Section,
  TextField,
} from '../../components/index.ts';
import { useFeed } from '../../connection/hooks.ts';
import type { useAdding } from './use-adding.ts';

/** Of the files that are of other kinds, only so many are named. */
const SKIPPED_SHOWN = 10;

export function Adding({ additions, busy, batch, addPath, cancel }: ReturnType<typeof useAdding>) {
  const headway = useFeed('library.headway');
  const [path, setPath] = useState('');
  const files = batch?.files ?? headway?.files;
  const done = (batch?.done ?? 0) + (headway?.done ?? 0);
  const unnamed = new Set(
    additions.filter(({ outcome }) => outcome === 'skipped').slice(SKIPPED_SHOWN),
  );
  const remarks = additions.filter((addition) => addition.reason && !unnamed.has(addition));
  const totals = [...Map.groupBy(additions, ({ outcome }) => outcome)].map(
    ([outcome, { length }]) => `${length} ${outcome}`,
  );

  return (
    <Section title="Add">
      <Card>
        <form onSubmit={(event) => event.preventDefault()}>
          <FormRow label="File or folder" detail="Adding it again updates what has changed.">
            <TextField placeholder="~/Documents" value={path} onChange={setPath} />
            <Button
              type="submit"
              unavailable={!path.trim() && 'Enter a path first.'}
              onClick={() => addPath(path)}
            >
              Add
            </Button>
          </FormRow>
        </form>
      </Card>
      {(busy || headway) && (
        <Card padded>
          <div className="inline">
            <span className="grow one-line">{headway?.path ?? 'Reading …'}</span>
            <Button onClick={cancel}>Stop adding</Button>
          </div>
          <Progress label="Adding documents" value={files ? done / files : undefined} />
        </Card>
      )}
      <p role="status" className="muted">
        {!busy &&
          totals.length > 0 &&
          `${counted(additions.length, 'file')}: ${totals.join(', ')}.`}
      </p>
      {remarks.length > 0 && (
        <List label="Files with a problem">
          {remarks.map(({ path: file, outcome, reason }) => (
            <Item
              key={file}
              title={file}
              detail={reason}
              {...(outcome === 'failed' ? { icon: CircleAlert, tone: 'bad' } : { icon: Info })}
            />
          ))}
        </List>
      )}
    </Section>
  );
}
