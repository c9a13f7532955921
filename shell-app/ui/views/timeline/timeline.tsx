import './timeline.css';
import { AudioLines, SearchX } from 'lucide-react';
import { useState } from 'react';
import type { Status } from '#vocabulary';
import {
  counted,
  Empty,
  Page,
  Progress,
  SearchField,
  Select,
  STATUSES,
} from '../../components/index.ts';
import { useSteadyFeed } from '../../connection/hooks.ts';
import { useRoute } from '../../frame/route.ts';
import { useTalkKey } from '../../voice/talk-key.ts';
import { Replay } from '../replay/replay.tsx';
import { TaskDetail } from './task-detail.tsx';
import { ROWS_HELD, TaskList } from './task-list.tsx';
import { useFollowed } from './use-followed.ts';

const { running: _, ...ENDINGS } = STATUSES;
const FILTERS = Object.fromEntries([
  ['', 'All results'],
  ...Object.entries(ENDINGS).map(([status, { label }]) => [status, label]),
]);

export function Timeline() {
  const [, task, mode] = useRoute();
  return task && mode === 'replay' ? <Replay key={task} task={task} /> : <Tasks chosen={task} />;
}

function Tasks({ chosen }: { chosen?: string }) {
  const [query, setQuery] = useState({ search: '', status: '' as Status | '', from: 0 });
  const { search, status, from } = query;
  const listing = useSteadyFeed('history', {
    search,
    status: status || undefined,
    from,
    count: ROWS_HELD,
  });
  const isFiltered = search !== '' || status !== '';
  const followed = useFollowed(listing);
  const shown = chosen || followed;

  function refine(change: Partial<typeof query>): void {
    setQuery({ ...query, ...change, from: 0 });
    location.replace('#/timeline');
  }

  const actions = (
    <>
      {listing && listing.searched < 1 && <Progress label="Searching" value={listing.searched} />}
      <span className="muted small figures">{listing && counted(listing.total, 'task')}</span>
      <Select
        aria-label="Result"
        options={FILTERS}
        value={status}
        onChange={(it) => refine({ status: it as Status })}
      />
      <SearchField
        label="Search history"
        maxLength={1000}
        value={search}
        onChange={(it) => refine({ search: it })}
      />
    </>
  );

  return (
    <Page title="Timeline" actions={actions} fill>
      {listing && listing.total > 0 && (
        <div className="timeline">
          <TaskList
            key={`${search} ${status}`}
            listing={listing}
            shown={shown}
            onWindow={(first) => setQuery({ ...query, from: first })}
          />
          {shown && <TaskDetail task={shown} />}
        </div>
      )}
      {listing?.total === 0 &&
        listing.searched === 1 &&
        (isFiltered ? <NoMatch /> : <NothingYet />)}
    </Page>
  );
}

const NoMatch = () => (
  <Empty icon={SearchX} title="No task matches">
    Search covers what was heard and what Sayso answered.
  </Empty>
);

function NothingYet() {
  const action = (
    <a className="button" data-variant="primary" href="#/welcome">
      Try a first command
    </a>
  );
  return (
    <Empty icon={AudioLines} title="Nothing has been said yet" action={action}>
      Hold <kbd>{useTalkKey()}</kbd>, say what you want, and let go. Each command appears here, with
      the evidence that it worked.
    </Empty>
  );
}
