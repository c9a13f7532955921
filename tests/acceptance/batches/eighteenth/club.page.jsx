import {
  AdaptivityProvider,
  Alert,
  AppRoot,
  Button,
  CellButton,
  ChipsInput,
  ConfigProvider,
  FormItem,
  Group,
  Header,
  Input,
  SegmentedControl,
  Select,
  SimpleCell,
  Switch,
  Textarea,
} from '@vkontakte/vkui';
import { mount, useProbedState } from '../react-page.js';

const options = (...labels) => labels.map((label) => ({ label, value: label }));
const requests = [
  ['Nadia Haddad', 'Bristol'],
  ['Peter Moss', 'Bath'],
  ['Peter Quinn', 'Cardiff'],
  ['Yuki Mori', 'Exeter'],
];

function Club() {
  const [state, set] = useProbedState({
    name: 'Sunday Ramblers',
    about: 'Easy walks for everyone.',
    site: '',
    posting: 'Admins only',
    access: 'Public',
    tags: ['hiking', 'picnics'],
    comments: true,
    _leaving: false,
  });
  const text = (id) => ({ id, value: state[id], onChange: ({ target }) => set(id)(target.value) });
  return (
    <ConfigProvider colorScheme="light" locale="en">
      <AdaptivityProvider>
        <AppRoot mode="embedded">
          <h1>Walking club</h1>
          <div className="columns">
            <Group header={<Header>Group settings</Header>}>
              <FormItem top="Group name" htmlFor="name">
                <Input {...text('name')} />
              </FormItem>
              <FormItem top="Description" htmlFor="about">
                <Textarea {...text('about')} />
              </FormItem>
              <FormItem top="Website" htmlFor="site">
                <Input {...text('site')} />
              </FormItem>
              <FormItem top="Who can post" htmlFor="posting">
                <Select
                  {...text('posting')}
                  options={options('Admins only', 'Members', 'Everyone')}
                />
              </FormItem>
              <FormItem top="Visibility">
                <SegmentedControl
                  value={state.access}
                  onChange={set('access')}
                  options={options('Public', 'Private', 'Secret')}
                />
              </FormItem>
              <FormItem top="Tags" htmlFor="tags">
                <ChipsInput
                  id="tags"
                  value={options(...state.tags)}
                  onChange={(chips) => set('tags')(chips.map(({ value }) => value))}
                />
              </FormItem>
              <SimpleCell
                Component="label"
                after={
                  <Switch
                    checked={state.comments}
                    onChange={({ target }) => set('comments')(target.checked)}
                  />
                }
              >
                Allow comments
              </SimpleCell>
            </Group>
            <Group header={<Header>Requests to join</Header>}>
              {requests.map(([name, town]) => (
                <SimpleCell
                  key={name}
                  subtitle={town}
                  after={
                    <div className="bar">
                      <Button onClick={() => P.did(`accept ${name}`)}>Accept</Button>
                      <Button mode="secondary" onClick={() => P.did(`decline ${name}`)}>
                        Decline
                      </Button>
                    </div>
                  }
                >
                  {name}
                </SimpleCell>
              ))}
              <CellButton appearance="negative" onClick={() => set('_leaving')(true)}>
                Leave group
              </CellButton>
            </Group>
          </div>
          {state._leaving && (
            <Alert
              title="Leave this group?"
              description="Another admin will take over."
              dismissLabel="Close"
              onClosed={() => set('_leaving')(false)}
              actions={[
                { title: 'Stay', mode: 'cancel', action: () => P.did('stay') },
                { title: 'Leave', mode: 'destructive', action: () => P.did('leave') },
              ]}
            />
          )}
        </AppRoot>
      </AdaptivityProvider>
    </ConfigProvider>
  );
}
mount(Club);
