import {
  Button,
  Checkbox,
  Chip,
  Drawer,
  Group,
  MantineProvider,
  NumberInput,
  Pagination,
  Select,
  Slider,
  Tabs,
  TagsInput,
  TextInput,
} from '@mantine/core';
import '@mantine/core/styles.css';
import { mount, useProbedState } from '../react-page.js';

function Course() {
  const [state, set] = useProbedState({
    _tab: 'Details',
    title: 'Pottery for beginners',
    room: 'Studio A',
    fee: 80,
    starts: '10:00',
    days: ['Monday'],
    topics: ['clay', 'glazing'],
    pass: 60,
    waitlist: false,
    certificate: true,
    page: 1,
    inviting: false,
    invitee: '',
  });
  const value = (key) => ({ value: state[key], onChange: set(key) });
  const text = (key) => ({ value: state[key], onChange: (event) => set(key)(event.target.value) });
  const box = (key) => ({
    checked: state[key],
    onChange: (event) => set(key)(event.target.checked),
  });
  return (
    <MantineProvider>
      <header className="bar">
        <h1>Course settings</h1>
        <Button variant="light" onClick={() => set('inviting')(true)}>
          Invite a tutor
        </Button>
        <Button onClick={() => P.did('save')}>Save changes</Button>
      </header>
      <Tabs value={state._tab} onChange={set('_tab')}>
        <Tabs.List mb="md">
          {['Details', 'Enrolment', 'Reviews'].map((name) => (
            <Tabs.Tab key={name} value={name}>
              {name}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value="Details">
          <div className="columns">
            <div className="stack">
              <TextInput label="Course title" {...text('title')} />
              <Select
                label="Room"
                searchable
                data={['Studio A', 'Studio B', 'Kiln shed', 'Main hall']}
                {...value('room')}
              />
              <NumberInput label="Fee" prefix="£" min={0} {...value('fee')} />
              <TextInput label="Starts at" type="time" {...text('starts')} />
            </div>
            <div className="stack">
              <TagsInput label="Topics" {...value('topics')} />
              <Chip.Group multiple {...value('days')}>
                <Group>
                  {['Monday', 'Tuesday', 'Wednesday', 'Thursday'].map((day) => (
                    <Chip key={day} value={day}>
                      {day}
                    </Chip>
                  ))}
                </Group>
              </Chip.Group>
              <div>
                Pass mark
                <Slider {...value('pass')} />
              </div>
            </div>
          </div>
        </Tabs.Panel>
        <Tabs.Panel value="Enrolment">
          <div className="stack">
            <Checkbox label="Keep a waiting list" {...box('waitlist')} />
            <Checkbox label="Issue certificates" {...box('certificate')} />
          </div>
        </Tabs.Panel>
        <Tabs.Panel value="Reviews">
          <Pagination total={6} {...value('page')} />
        </Tabs.Panel>
      </Tabs>
      <Drawer
        title="Invite a tutor"
        position="right"
        opened={state.inviting}
        onClose={() => set('inviting')(false)}
      >
        <TextInput label="Email address" {...text('invitee')} />
        <Button mt="md" onClick={() => P.did('invite')}>
          Send invitation
        </Button>
      </Drawer>
    </MantineProvider>
  );
}

mount(Course);
