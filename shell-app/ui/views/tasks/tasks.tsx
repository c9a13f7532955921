import './tasks.css';
import { Telescope } from 'lucide-react';
import { Empty, Item, List, moment, Notice, Page, Section } from '../../components/index.ts';
import { useFeed } from '../../connection/hooks.ts';
import { useRoute } from '../../frame/route.ts';
import { Propose } from './propose.tsx';
import { StandingBadge } from './standing.tsx';
import { Task } from './task.tsx';

export function Tasks() {
  const [, task] = useRoute();
  return task ? <Task task={task} /> : <AllTasks />;
}

function AllTasks() {
  const lines = useFeed('research.tasks');
  const key = useFeed('secret.place', { name: 'brave' });
  const lacksKey = key !== undefined && !key.place;
  return (
    <Page title="Tasks">
      <Propose />
      {lines?.length === 0 && (
        <Empty icon={Telescope} title="No research yet">
          Ask a question above, or say “research&nbsp;…”. You see the plan before anything runs.
        </Empty>
      )}
      {!!lines?.length && (
        <Section title="Research">
          <List label="Research tasks">
            {lines.map(({ task, at, question, standing }) => (
              <Item
                key={task}
                title={<a href={`#/tasks/${task}`}>{question}</a>}
                detail={moment(at)}
              >
                <StandingBadge standing={standing} />
              </Item>
            ))}
          </List>
        </Section>
      )}
      {lacksKey && (
        <Notice tone="plain">
          Web search is unavailable until you{' '}
          <a href="#/settings/assistant">add a Brave Search key</a>. Research reads your library,
          and pages that you name.
        </Notice>
      )}
    </Page>
  );
}
