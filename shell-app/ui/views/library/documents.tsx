import { FileText, Trash2 } from 'lucide-react';
import { useState } from 'react';
import {
  Button,
  counted,
  Item,
  List,
  moment,
  SearchField,
  Section,
  useToast,
} from '../../components/index.ts';
import { useCall, useFeed } from '../../connection/hooks.ts';

export function Documents() {
  const [filter, setFilter] = useState('');
  const [call, toast] = [useCall(), useToast()];
  const { found = 0, cards = [] } = useFeed('library.documents', { filter }) ?? {};
  const rebuild = async () =>
    toast(`Indexed ${counted(await call('library.rebuild'), 'document')} again.`);
  const actions = (
    <>
      <SearchField label="Filter by name" value={filter} onChange={setFilter} />
      <Button onClick={rebuild}>Rebuild the index</Button>
    </>
  );
  const shown =
    found > cards.length ? `The first ${cards.length} of ${found}` : counted(found, 'document');

  return (
    <Section title="Documents" detail={shown} actions={actions}>
      {cards.length > 0 && (
        <List label="Documents">
          {cards.map(({ path, title, passages, addedAt, note }) => (
            <Item
              key={path}
              icon={FileText}
              title={title}
              detail={[path, counted(passages, 'passage'), moment(addedAt), note]
                .filter(Boolean)
                .join(' · ')}
            >
              <Button
                variant="quiet"
                icon={Trash2}
                iconOnly
                confirm={{
                  title: `Delete “${title}”?`,
                  detail:
                    'Its text and its index are erased from the library. Your file stays as it is.',
                  verb: 'Delete',
                }}
                onClick={() => call('library.remove', { path })}
              >
                {`Delete ${title}`}
              </Button>
            </Item>
          ))}
        </List>
      )}
    </Section>
  );
}
