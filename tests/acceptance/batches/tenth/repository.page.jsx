import '@primer/primitives/dist/css/primitives.css';
import '@primer/primitives/dist/css/functional/themes/light.css';
import { BellIcon, TrashIcon } from '@primer/octicons-react';
import {
  ActionList,
  ActionMenu,
  BaseStyles,
  Button,
  Checkbox,
  Dialog,
  FormControl,
  IconButton,
  Radio,
  RadioGroup,
  SegmentedControl,
  Textarea,
  TextInput,
  ThemeProvider,
  ToggleSwitch,
} from '@primer/react';
import { mount, useProbedState } from '../react-page.js';

const merges = ['Merge commit', 'Squash', 'Rebase'];

function Repository() {
  const [state, set] = useProbedState({
    name: 'tide-tables',
    about: '',
    site: '',
    visibility: 'Public',
    wiki: true,
    issues: true,
    discussions: false,
    branch: 'main',
    merge: 'Merge commit',
    signed: false,
    archiving: false,
  });
  const text = (key) => ({
    block: true,
    value: state[key],
    onChange: (event) => set(key)(event.target.value),
  });
  const close = () => set('archiving')(false);
  return (
    <ThemeProvider>
      <BaseStyles>
        <header className="bar">
          <h1>Repository settings</h1>
          <IconButton
            icon={BellIcon}
            aria-label="Notifications"
            onClick={() => P.did('notifications')}
          />
        </header>
        <div className="columns">
          <div className="stack">
            <FormControl>
              <FormControl.Label>Repository name</FormControl.Label>
              <TextInput {...text('name')} />
            </FormControl>
            <FormControl>
              <FormControl.Label>Description</FormControl.Label>
              <Textarea rows={3} {...text('about')} />
            </FormControl>
            <FormControl>
              <FormControl.Label>Website</FormControl.Label>
              <TextInput type="url" {...text('site')} />
            </FormControl>
            <RadioGroup name="visibility" onChange={set('visibility')}>
              <RadioGroup.Label>Visibility</RadioGroup.Label>
              {['Public', 'Internal', 'Private'].map((name) => (
                <FormControl key={name}>
                  <Radio value={name} checked={state.visibility === name} />
                  <FormControl.Label>{name}</FormControl.Label>
                </FormControl>
              ))}
            </RadioGroup>
            <h2>Features</h2>
            {['Wiki', 'Issues', 'Discussions'].map((name) => (
              <FormControl key={name}>
                <Checkbox
                  checked={state[name.toLowerCase()]}
                  onChange={(event) => set(name.toLowerCase())(event.target.checked)}
                />
                <FormControl.Label>{name}</FormControl.Label>
              </FormControl>
            ))}
          </div>
          <div className="stack">
            <ActionMenu>
              <ActionMenu.Button>Default branch: {state.branch}</ActionMenu.Button>
              <ActionMenu.Overlay>
                <ActionList selectionVariant="single">
                  {['main', 'develop', 'staging'].map((name) => (
                    <ActionList.Item
                      key={name}
                      selected={state.branch === name}
                      onSelect={() => set('branch')(name)}
                    >
                      {name}
                    </ActionList.Item>
                  ))}
                </ActionList>
              </ActionMenu.Overlay>
            </ActionMenu>
            <h2 id="merge">Merge method</h2>
            <SegmentedControl
              aria-labelledby="merge"
              onChange={(index) => set('merge')(merges[index])}
            >
              {merges.map((name) => (
                <SegmentedControl.Button key={name} selected={state.merge === name}>
                  {name}
                </SegmentedControl.Button>
              ))}
            </SegmentedControl>
            <div className="bar">
              <span id="signed" className="grow">
                Require signed commits
              </span>
              <ToggleSwitch
                aria-labelledby="signed"
                checked={state.signed}
                onClick={() => set('signed')(!state.signed)}
              />
            </div>
            <h2>Collaborators</h2>
            {['Odile Farrow', 'Kenji Abara', 'Sunniva Roth'].map((name) => (
              <div key={name} className="bar">
                <span className="grow">{name}</span>
                <IconButton
                  icon={TrashIcon}
                  aria-label="Remove"
                  onClick={() => P.did(`remove ${name}`)}
                />
              </div>
            ))}
            <div className="bar">
              <Button variant="primary" onClick={() => P.did('save')}>
                Save changes
              </Button>
              <Button variant="danger" onClick={() => set('archiving')(true)}>
                Archive repository
              </Button>
            </div>
          </div>
        </div>
        {state.archiving && (
          <Dialog
            title="Archive this repository?"
            onClose={close}
            footerButtons={[
              { content: 'Keep it active', onClick: close },
              {
                content: 'Archive',
                buttonType: 'danger',
                onClick: () => {
                  P.did('archive');
                  close();
                },
              },
            ]}
          >
            It will become read-only.
          </Dialog>
        )}
      </BaseStyles>
    </ThemeProvider>
  );
}

mount(Repository);
