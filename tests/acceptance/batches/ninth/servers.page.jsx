import Button from '@cloudscape-design/components/button';
import ButtonDropdown from '@cloudscape-design/components/button-dropdown';
import ExpandableSection from '@cloudscape-design/components/expandable-section';
import FormField from '@cloudscape-design/components/form-field';
import Header from '@cloudscape-design/components/header';
import Input from '@cloudscape-design/components/input';
import Select from '@cloudscape-design/components/select';
import SpaceBetween from '@cloudscape-design/components/space-between';
import Table from '@cloudscape-design/components/table';
import Tiles from '@cloudscape-design/components/tiles';
import Toggle from '@cloudscape-design/components/toggle';
import { mount, useProbedState } from '../react-page.js';

const servers = [
  ['billing', 'Nadia', 'Running', 140],
  ['mail relay', 'Owen', 'Running', 35],
  ['search index', 'Nadia', 'Stopped', 210],
  ['image cache', 'Petra', 'Running', 60],
].map(([name, owner, status, cost]) => ({ name, owner, status, cost }));
const option = (label) => ({ label, value: label });

function Servers() {
  const [state, set] = useProbedState({
    picked: [],
    sort: '',
    descending: false,
    region: 'Frankfurt',
    plan: 'Daily',
    folder: '',
    days: '14',
    encrypt: false,
    ...Object.fromEntries(servers.map(({ name, owner }) => [name, owner])),
  });
  const column = (key, header) => ({
    id: key,
    header,
    sortingField: key,
    cell: (server) => server[key],
  });
  const rows = servers
    .map((server) => ({ ...server, owner: state[server.name] }))
    .toSorted(
      (a, b) =>
        (a[state.sort] > b[state.sort] ? 1 : a[state.sort] < b[state.sort] ? -1 : 0) *
        (state.descending ? -1 : 1),
    );
  const bind = (key) => ({ value: state[key], onChange: ({ detail }) => set(key)(detail.value) });
  return (
    <SpaceBetween size="m">
      <Table
        items={rows}
        trackBy="name"
        selectionType="multi"
        selectedItems={rows.filter(({ name }) => state.picked.includes(name))}
        onSelectionChange={({ detail }) =>
          set('picked')(detail.selectedItems.map(({ name }) => name))
        }
        sortingColumn={{ sortingField: state.sort }}
        sortingDescending={state.descending}
        onSortingChange={({ detail }) => {
          set('sort')(detail.sortingColumn.sortingField);
          set('descending')(detail.isDescending);
        }}
        ariaLabels={{
          selectionGroupLabel: 'Server selection',
          allItemsSelectionLabel: () => 'Select all',
          itemSelectionLabel: (_, { name }) => name,
          activateEditLabel: ({ header }, { name }) => `Edit ${name} ${header}`,
          cancelEditLabel: () => 'Cancel',
          submitEditLabel: () => 'Submit',
        }}
        submitEdit={({ name }, _, owner) => set(name)(owner)}
        columnDefinitions={[
          column('name', 'Name'),
          {
            ...column('owner', 'Owner'),
            editConfig: {
              ariaLabel: 'Owner',
              editIconAriaLabel: 'editable',
              editingCell: ({ owner }, { currentValue, setValue }) => (
                <Input
                  autoFocus
                  value={currentValue ?? owner}
                  onChange={({ detail }) => setValue(detail.value)}
                />
              ),
            },
          },
          column('status', 'Status'),
          column('cost', 'Monthly cost'),
        ]}
        header={
          <Header
            actions={
              <SpaceBetween direction="horizontal" size="xs">
                <Button
                  iconName="refresh"
                  ariaLabel="Refresh servers"
                  onClick={() => P.did('refresh')}
                />
                <ButtonDropdown
                  items={['Start', 'Reboot', 'Terminate'].map((id) => ({
                    id,
                    text: id,
                    disabled: state.picked.length === 0,
                  }))}
                  onItemClick={({ detail }) => P.did(detail.id)}
                >
                  Actions
                </ButtonDropdown>
              </SpaceBetween>
            }
          >
            Servers
          </Header>
        }
      />
      <Header>Backups</Header>
      <FormField label="Schedule">
        <Tiles columns={3} items={['Hourly', 'Daily', 'Weekly'].map(option)} {...bind('plan')} />
      </FormField>
      <div className="columns">
        <FormField label="Region">
          <Select
            selectedOption={option(state.region)}
            options={['Frankfurt', 'Ireland', 'Mumbai', 'São Paulo', 'Sydney'].map(option)}
            onChange={({ detail }) => set('region')(detail.selectedOption.value)}
          />
        </FormField>
        <FormField label="Folder path">
          <Input {...bind('folder')} />
        </FormField>
        <FormField label="Retention" description="Days to keep each backup">
          <Input type="number" {...bind('days')} />
        </FormField>
      </div>
      <ExpandableSection headerText="Advanced">
        <Toggle checked={state.encrypt} onChange={({ detail }) => set('encrypt')(detail.checked)}>
          Encrypt backups
        </Toggle>
      </ExpandableSection>
    </SpaceBetween>
  );
}

mount(Servers);
