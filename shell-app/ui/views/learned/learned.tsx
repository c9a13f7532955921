import { Download, GraduationCap, Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import {
  Button,
  counted,
  download,
  Empty,
  List,
  Page,
  SearchField,
  useToast,
} from '../../components/index.ts';
import { useCall, useFeed } from '../../connection/hooks.ts';
import { LessonItem, meaningOf } from './lesson-item.tsx';

const MOST_SHOWN = 200;

export function Learned() {
  const [call, toast, lessons] = [useCall(), useToast(), useFeed('learned')];
  const [search, setSearch] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  const found = (lessons ?? []).filter((lesson) =>
    `${lesson.phrase} ${meaningOf(lesson)}`.toLowerCase().includes(search.trim().toLowerCase()),
  );

  async function importFrom(input: HTMLInputElement): Promise<void> {
    const text = await input.files?.[0]?.text();
    input.value = '';
    if (text === undefined) return;
    const { added, known } = await call('learned.import', { text });
    toast(`Added ${counted(added, 'item')}.${known > 0 ? ` ${known} already known.` : ''}`);
  }

  const actions = (
    <>
      <input
        ref={picker}
        type="file"
        accept=".json"
        hidden
        onChange={({ target }) => importFrom(target).catch(toast)}
      />
      {Boolean(lessons?.length) && (
        <SearchField label="Search what was learned" value={search} onChange={setSearch} />
      )}
      <Button icon={Upload} onClick={() => picker.current?.click()}>
        Import
      </Button>
      <Button
        icon={Download}
        unavailable={!lessons?.length && 'Nothing has been learned yet.'}
        onClick={async () => download('sayso-learned.json', await call('learned.export'))}
      >
        Export
      </Button>
    </>
  );

  return (
    <Page title="Learned" actions={actions}>
      {lessons?.length === 0 && (
        <Empty icon={GraduationCap} title="Nothing learned yet">
          Say “when I say wrap up, click Save” to make a routine. When a command misses and you put
          it another way, Sayso learns that too.
        </Empty>
      )}
      {Boolean(lessons?.length) && (
        <>
          {found.length > 0 && (
            <List label="Learned">
              {found.slice(0, MOST_SHOWN).map((lesson) => (
                <LessonItem key={lesson.id} lesson={lesson} />
              ))}
            </List>
          )}
          {found.length === 0 && <p className="muted">Nothing has those words.</p>}
          {found.length > MOST_SHOWN && (
            <p className="muted">{found.length - MOST_SHOWN} more: search to find them.</p>
          )}
        </>
      )}
    </Page>
  );
}
