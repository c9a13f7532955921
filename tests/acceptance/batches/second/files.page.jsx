import {
  CommandBar,
  DetailsList,
  Dropdown,
  Nav,
  SearchBox,
  Selection,
  Toggle,
  initializeIcons,
} from '@fluentui/react';
import { useState } from 'react';
import { mount, useProbedState } from '../react-page.js';

initializeIcons('/batches/node_modules/@fluentui/font-icons-mdl2/fonts/');

const TOPICS =
  'Audit Brand Catering Design Energy Fleet Grants Hiring Legal Payroll Safety Travel Volunteer Website'.split(
    ' ',
  );
const KINDS = 'budget checklist contract forecast minutes plan policy report survey timeline'.split(
  ' ',
);
const FILES = TOPICS.flatMap((topic) => KINDS.map((kind) => `${topic} ${kind}`)).map((name, i) => ({
  key: name,
  name,
  size: `${12 + ((i * 53) % 700)} KB`,
}));
const COLUMNS = [
  { key: 'name', fieldName: 'name', name: 'Name', minWidth: 300 },
  { key: 'size', fieldName: 'size', name: 'Size', minWidth: 100 },
];
const PLACES = [
  { links: ['My files', 'Shared with me', 'Recycle bin'].map((name) => ({ key: name, name })) },
];
const ORDERS = ['Name', 'Newest', 'Largest'].map((text) => ({ key: text, text }));
const command = (text, iconName) => ({
  key: text,
  text,
  iconProps: { iconName },
  onClick: () => P.did(text),
});

function Files() {
  const [state, set] = useProbedState({
    place: 'My files',
    query: '',
    offline: false,
    group: 'Name',
    picked: [],
  });
  const [selection] = useState(
    () =>
      new Selection({
        onSelectionChanged: () => set('picked')(selection.getSelection().map(({ name }) => name)),
      }),
  );
  const commands = [
    {
      key: 'new',
      text: 'New',
      iconProps: { iconName: 'Add' },
      subMenuProps: { items: [command('Folder', 'Folder'), command('Spreadsheet', 'Table')] },
    },
    command('Upload', 'Upload'),
    { ...command('Share', 'Share'), disabled: state.picked.length === 0 },
  ];
  return (
    <>
      <header className="bar">
        <h1>Team files</h1>
        <SearchBox
          placeholder="Search"
          onChange={(_, query) => set('query')(query)}
          onSearch={(query) => P.did(`search ${query}`)}
        />
      </header>
      <div className="bar" style={{ alignItems: 'start' }}>
        <aside className="stack" style={{ width: 200 }}>
          <Nav
            groups={PLACES}
            selectedKey={state.place}
            onLinkClick={(_, { key }) => set('place')(key)}
          />
          <Toggle
            label="Keep offline"
            onText="On"
            offText="Off"
            checked={state.offline}
            onChange={(_, on) => set('offline')(on)}
          />
          <Dropdown
            label="Order for printing"
            options={ORDERS}
            selectedKey={state.group}
            onChange={(_, { key }) => set('group')(key)}
          />
        </aside>
        <main className="grow">
          <CommandBar items={commands} />
          <div id="list" data-is-scrollable style={{ height: 520, overflow: 'auto' }}>
            <DetailsList
              items={FILES}
              columns={COLUMNS}
              selection={selection}
              selectionPreservedOnEmptyClick
              checkButtonAriaLabel="Select row"
              ariaLabelForSelectAllCheckbox="Select all"
              onItemInvoked={({ name }) => P.did(`open ${name}`)}
            />
          </div>
        </main>
      </div>
    </>
  );
}

mount(Files);
