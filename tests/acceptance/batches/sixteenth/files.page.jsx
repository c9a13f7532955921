import { FileManager } from '@cubone/react-file-manager';
import { mount, useProbedState } from '../react-page.js';

const files = [
  '/Invoices',
  '/Photos',
  '/Recipes',
  '/Invoices/January.pdf',
  '/Photos/Beach.png',
  '/Budget.xlsx',
  '/Cover letter.docx',
  '/Lease 2030.pdf',
  '/Lease 2031.pdf',
].map((path, index) => ({
  path,
  name: path.split('/').at(-1),
  isDirectory: !path.includes('.'),
  updatedAt: `2031-01-1${index}T10:30:00Z`,
  ...(path.includes('.') && { size: 4096 * index }),
}));
const names = (items) => items.map(({ name }) => name);

function Files() {
  const [, set] = useProbedState({ folder: '', layout: 'list', _selected: [] });
  return (
    <>
      <h1>My files</h1>
      <FileManager
        files={files}
        layout="list"
        fontFamily="system-ui"
        enableFilePreview={false}
        onFolderChange={set('folder')}
        onLayoutChange={set('layout')}
        onSelectionChange={(items) => set('_selected')(names(items))}
        onFileOpen={(file) => file.isDirectory || P.did(`open ${file.name}`)}
        onCreateFolder={(name) => P.did(`create ${name}`)}
        onRename={(file, name) => P.did(`rename ${file.name} ${name}`)}
        onDownload={(items) => P.did(`download ${names(items)}`)}
        onDelete={(items) => P.did(`delete ${names(items)}`)}
        onCut={(items) => P.did(`cut ${names(items)}`)}
        onCopy={(items) => P.did(`copy ${names(items)}`)}
        onPaste={(items, folder) => P.did(`paste ${names(items)} ${folder?.name}`)}
        onRefresh={() => P.did('refresh')}
      />
    </>
  );
}
mount(Files);
