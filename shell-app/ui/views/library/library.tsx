import { FilePlus, FolderPlus, LibraryBig } from 'lucide-react';
import { Button, Empty, Page } from '../../components/index.ts';
import { useFeed } from '../../connection/hooks.ts';
import { Adding } from './adding.tsx';
import { Ask } from './ask.tsx';
import { Documents } from './documents.tsx';
import { chooseFiles, useAdding } from './use-adding.ts';

export function Library() {
  const total = useFeed('library.documents', { filter: '' })?.total;
  const adding = useAdding();
  const unavailable = adding.busy && 'Wait for the files that are being added.';
  const actions = (
    <>
      <Button
        icon={FolderPlus}
        unavailable={unavailable}
        onClick={() => chooseFiles(true).then(adding.upload)}
      >
        Add a folder
      </Button>
      <Button
        variant="primary"
        icon={FilePlus}
        unavailable={unavailable}
        onClick={() => chooseFiles(false).then(adding.upload)}
      >
        Add files
      </Button>
    </>
  );

  return (
    <Page title="Library" actions={actions}>
      {total === 0 && (
        <Empty icon={LibraryBig} title="No documents yet">
          Add text, Markdown, HTML, PDF or Word files, then say “ask my documents&nbsp;…”. They are
          kept encrypted, on this computer.
        </Empty>
      )}
      {!!total && <Ask />}
      <Adding {...adding} />
      {!!total && <Documents />}
    </Page>
  );
}
