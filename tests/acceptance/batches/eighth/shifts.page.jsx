import {
  Button,
  DatePicker,
  Dropdown,
  Form,
  Input,
  NumberInput,
  SelectPicker,
  Table,
  TagPicker,
  Toggle,
} from 'rsuite';
import { mount, useProbedState } from '../react-page.js';

const first = [
  'Amara',
  'Bruno',
  'Chloe',
  'Dmitri',
  'Esther',
  'Farid',
  'Greta',
  'Hamish',
  'Imogen',
  'Jonas',
];
const last = ['Okafor', 'Lindqvist', 'Moreau', 'Baptiste', 'Whitlock', 'Sandoval'];
const nurses = last.flatMap((family, block) =>
  first.map((given, place) => ({ name: `${given} ${family}`, badge: 300 + block * 10 + place })),
);
const options = (...names) => names.map((name) => ({ label: name, value: name }));
const Field = ({ id, label, children }) => (
  <Form.Group controlId={id}>
    <Form.Label>{label}</Form.Label>
    {children}
  </Form.Group>
);

function Shifts() {
  const [state, set] = useProbedState({
    title: 'Weekend cover',
    ward: 'Maternity',
    skills: ['Triage', 'First aid'],
    day: '2031-03-10',
    hours: 8,
    overtime: false,
  });
  const bind = (key) => ({ id: key, value: state[key], onChange: set(key) });
  return (
    <>
      <header className="bar">
        <h1>Shift planner</h1>
        <Dropdown title="Export" placement="bottomEnd" onSelect={(key) => P.did(key)}>
          {['Spreadsheet', 'PDF', 'Calendar feed'].map((name) => (
            <Dropdown.Item key={name} eventKey={name}>
              {name}
            </Dropdown.Item>
          ))}
        </Dropdown>
      </header>
      <div className="columns">
        <Form className="stack">
          <Field id="title" label="Shift name">
            <Input {...bind('title')} />
          </Field>
          <Field id="ward" label="Ward">
            <SelectPicker
              block
              data={options('Cardiology', 'Intensive care', 'Maternity', 'Oncology', 'Paediatrics')}
              {...bind('ward')}
            />
          </Field>
          <Field id="skills" label="Skills needed">
            <TagPicker
              block
              data={options('First aid', 'Phlebotomy', 'Triage', 'Wound care')}
              {...bind('skills')}
            />
          </Field>
          <Field id="day" label="Date">
            <DatePicker
              id="day"
              oneTap
              format="MM/dd/yyyy"
              defaultValue={new Date(2031, 2, 10)}
              onChange={(date) => set('day')(date?.toLocaleDateString('sv'))}
            />
          </Field>
          <Field id="hours" label="Hours">
            <NumberInput min={4} max={12} step={0.5} {...bind('hours')} />
          </Field>
          <Toggle checked={state.overtime} onChange={set('overtime')}>
            Allow overtime
          </Toggle>
          <div>
            <Button appearance="primary" onClick={() => P.did('publish')}>
              Publish shift
            </Button>
          </div>
        </Form>
        <section>
          <h2>Available nurses</h2>
          <Table virtualized height={420} data={nurses} bordered>
            <Table.Column width={220}>
              <Table.HeaderCell>Name</Table.HeaderCell>
              <Table.Cell dataKey="name" />
            </Table.Column>
            <Table.Column width={100}>
              <Table.HeaderCell>Badge</Table.HeaderCell>
              <Table.Cell dataKey="badge" />
            </Table.Column>
            <Table.Column width={120}>
              <Table.HeaderCell>Action</Table.HeaderCell>
              <Table.Cell style={{ padding: 6 }}>
                {({ name }) => (
                  <Button appearance="link" onClick={() => P.did(`assign ${name}`)}>
                    Assign
                  </Button>
                )}
              </Table.Cell>
            </Table.Column>
          </Table>
        </section>
      </div>
    </>
  );
}

mount(Shifts);
