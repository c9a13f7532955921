import '@gravity-ui/uikit/styles/styles.css';
import {
  Button,
  Dialog,
  Pagination,
  SegmentedRadioGroup,
  Select,
  Table,
  TextInput,
  ThemeProvider,
  withTableActions,
  withTableSelection,
} from '@gravity-ui/uikit';
import { mount, useProbedState } from '../react-page.js';

const ServerTable = withTableSelection(withTableActions(Table));
const servers = [
  ['atlas', 'Frankfurt', 'Running'],
  ['beacon', 'Dublin', 'Stopped'],
  ['comet', 'Tokyo', 'Running'],
  ['dynamo', 'Dublin', 'Running'],
  ['ember', 'Ohio', 'Stopped'],
  ['falcon', 'Ohio', 'Running'],
  ['glacier', 'Tokyo', 'Running'],
  ['harbor', 'Frankfurt', 'Stopped'],
].map(([id, region, status]) => ({ id, region, status }));
const columns = [
  { id: 'id', name: 'Name' },
  { id: 'region', name: 'Region' },
  { id: 'status', name: 'Status' },
];
const actions = ({ id }) =>
  ['Restart', 'Take snapshot', 'Delete'].map((text) => ({
    text,
    handler: () => P.did(`${text} ${id}`),
  }));

function Servers() {
  const [state, set] = useProbedState({
    filter: '',
    status: 'All',
    selected: [],
    page: 1,
    creating: false,
    name: '',
    size: ['Small'],
  });
  const shown = servers.filter(
    ({ id, status }) =>
      id.includes(state.filter.toLowerCase()) && ['All', status].includes(state.status),
  );
  const close = () => set('creating')(false);
  return (
    <ThemeProvider theme="light">
      <header className="bar">
        <h1>Servers</h1>
        <Button view="action" onClick={() => set('creating')(true)}>
          Create server
        </Button>
      </header>
      <div className="bar">
        <TextInput
          placeholder="Filter by name"
          value={state.filter}
          onUpdate={set('filter')}
          hasClear
        />
        <SegmentedRadioGroup
          value={state.status}
          onUpdate={set('status')}
          options={['All', 'Running', 'Stopped'].map((value) => ({ value, content: value }))}
        />
        <Button disabled={state.selected.length === 0} onClick={() => P.did('backup')}>
          Back up
        </Button>
      </div>
      <ServerTable
        width="max"
        columns={columns}
        data={shown.slice(state.page * 5 - 5, state.page * 5)}
        getRowDescriptor={({ id }) => ({ id })}
        getRowId="id"
        getRowActions={actions}
        selectedIds={state.selected}
        onSelectionChange={set('selected')}
      />
      <Pagination page={state.page} pageSize={5} total={shown.length} onUpdate={set('page')} />
      <Dialog open={state.creating} onClose={close} size="s" aria-labelledby="new-server">
        <Dialog.Header caption="New server" id="new-server" />
        <Dialog.Body>
          <div className="stack">
            <TextInput label="Name" value={state.name} onUpdate={set('name')} />
            <Select
              label="Size"
              value={state.size}
              onUpdate={set('size')}
              options={['Small', 'Medium', 'Large'].map((value) => ({ value, content: value }))}
            />
          </div>
        </Dialog.Body>
        <Dialog.Footer
          textButtonApply="Create"
          textButtonCancel="Cancel"
          onClickButtonCancel={close}
          onClickButtonApply={() => {
            P.did('create');
            close();
          }}
        />
      </Dialog>
    </ThemeProvider>
  );
}
mount(Servers);
