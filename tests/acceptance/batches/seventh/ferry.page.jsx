import { parseDate, parseTime } from '@internationalized/date';
import {
  Button,
  Checkbox,
  CheckboxGroup,
  ComboBox,
  DateField,
  DateInput,
  DateSegment,
  Group,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  Menu,
  MenuItem,
  MenuTrigger,
  NumberField,
  Popover,
  Radio,
  RadioGroup,
  Select,
  SelectValue,
  Switch,
  Text,
  TextField,
  TimeField,
} from 'react-aria-components';
import { mount, useProbedState } from '../react-page.js';

const ports = [
  'Ardrossan',
  'Brodick',
  'Castlebay',
  'Mallaig',
  'Oban',
  'Port Askaig',
  'Port Ellen',
  'Stornoway',
  'Ullapool',
];
const Options = ({ names }) => (
  <Popover>
    <ListBox>
      {names.map((name) => (
        <ListBoxItem key={name} id={name}>
          {name}
        </ListBoxItem>
      ))}
    </ListBox>
  </Popover>
);
const segments = <DateInput>{(segment) => <DateSegment segment={segment} />}</DateInput>;

function Ferry() {
  const [state, set] = useProbedState({
    from: 'Oban',
    to: 'Castlebay',
    date: '2031-06-12',
    time: '09:00:00',
    adults: 2,
    children: 0,
    vehicle: 'None',
    fare: 'Saver',
    extras: ['Breakfast'],
    texts: true,
    plate: '',
  });
  const bind = (key) => ({ value: state[key], onChange: set(key) });
  const port = (key, label) => (
    <ComboBox selectedKey={state[key]} onSelectionChange={set(key)}>
      <Label>{label}</Label>
      <Input />
      <Button>▾</Button>
      <Options names={ports} />
    </ComboBox>
  );
  const count = (key, label) => (
    <NumberField minValue={0} maxValue={8} {...bind(key)}>
      <Label>{label}</Label>
      <Group>
        <Button slot="decrement">−</Button>
        <Input />
        <Button slot="increment">+</Button>
      </Group>
      <Text slot="description">Up to 8</Text>
    </NumberField>
  );
  return (
    <>
      <header className="bar">
        <h1>Book a crossing</h1>
        <MenuTrigger>
          <Button>My account</Button>
          <Popover>
            <Menu onAction={(key) => P.did(key)}>
              {['Past trips', 'Saved cards', 'Sign out'].map((name) => (
                <MenuItem key={name} id={name}>
                  {name}
                </MenuItem>
              ))}
            </Menu>
          </Popover>
        </MenuTrigger>
      </header>
      <div className="columns">
        <div className="stack">
          {port('from', 'From')}
          {port('to', 'To')}
          <DateField
            defaultValue={parseDate(state.date)}
            onChange={(date) => set('date')(String(date))}
          >
            <Label>Travel date</Label>
            {segments}
          </DateField>
          <TimeField
            defaultValue={parseTime(state.time)}
            onChange={(time) => set('time')(String(time))}
          >
            <Label>Earliest departure</Label>
            {segments}
          </TimeField>
          {count('adults', 'Adults')}
          {count('children', 'Children')}
        </div>
        <div className="stack">
          <Select selectedKey={state.vehicle} onSelectionChange={set('vehicle')}>
            <Label>Vehicle</Label>
            <Button>
              <SelectValue /> <span aria-hidden="true">▾</span>
            </Button>
            <Options names={['None', 'Car', 'Motorcycle', 'Camper van']} />
          </Select>
          <TextField {...bind('plate')}>
            <Label>Registration</Label>
            <Input />
          </TextField>
          <RadioGroup {...bind('fare')}>
            <Label>Fare</Label>
            {['Saver', 'Standard', 'Flexible'].map((name) => (
              <Radio key={name} value={name}>
                {name}
              </Radio>
            ))}
          </RadioGroup>
          <CheckboxGroup {...bind('extras')}>
            <Label>Extras</Label>
            {['Breakfast', 'Lounge pass', 'Priority boarding', 'Kennel'].map((name) => (
              <Checkbox key={name} value={name}>
                {name}
              </Checkbox>
            ))}
          </CheckboxGroup>
          <Switch isSelected={state.texts} onChange={set('texts')}>
            Text me about delays
          </Switch>
          <div>
            <Button onPress={() => P.did('find')}>Find sailings</Button>
          </div>
        </div>
      </div>
    </>
  );
}

mount(Ferry);
