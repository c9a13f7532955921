import {
  Button,
  Description,
  Dropdown,
  Input,
  Label,
  ListBox,
  NumberField,
  Select,
  Slider,
  TextField,
  ToggleButton,
  ToggleButtonGroup,
} from '@heroui/react';
import { mount, useProbedState } from '../react-page.js';

function Plan() {
  const [state, set] = useProbedState({
    name: 'Northwind Labs',
    contact: 'ops@example.com',
    billing: '',
    region: 'Frankfurt',
    seats: 8,
    storage: 200,
    period: ['Monthly'],
  });
  const bind = (key) => ({ value: state[key], onChange: set(key) });
  const options = (Item, names) =>
    names.map((name) => (
      <Item key={name} id={name} textValue={name}>
        <Label>{name}</Label>
      </Item>
    ));
  return (
    <>
      <header className="bar">
        <h1>Your workspace</h1>
        <Dropdown>
          <Button variant="secondary">More</Button>
          <Dropdown.Popover>
            <Dropdown.Menu onAction={(name) => P.did(name)}>
              {options(Dropdown.Item, [
                'Download invoices',
                'Transfer ownership',
                'Cancel subscription',
              ])}
            </Dropdown.Menu>
          </Dropdown.Popover>
        </Dropdown>
      </header>
      <div className="columns">
        <div className="stack">
          <TextField {...bind('name')}>
            <Label>Workspace name</Label>
            <Input />
          </TextField>
          <TextField type="email" {...bind('contact')}>
            <Label>Contact email</Label>
            <Input />
          </TextField>
          <TextField type="email" {...bind('billing')}>
            <Label>Billing email</Label>
            <Input />
          </TextField>
          <Select {...bind('region')}>
            <Label>Region</Label>
            <Select.Trigger>
              <Select.Value />
              <Select.Indicator />
            </Select.Trigger>
            <Select.Popover>
              <ListBox>
                {options(ListBox.Item, ['Frankfurt', 'London', 'Seoul', 'Sydney', 'Toronto'])}
              </ListBox>
            </Select.Popover>
          </Select>
        </div>
        <div className="stack">
          <NumberField minValue={1} maxValue={50} {...bind('seats')}>
            <Label>Seats</Label>
            <NumberField.Group>
              <NumberField.DecrementButton />
              <NumberField.Input />
              <NumberField.IncrementButton />
            </NumberField.Group>
            <Description>Up to 50</Description>
          </NumberField>
          <Slider minValue={100} maxValue={1000} step={50} {...bind('storage')}>
            <Label>Storage (GB)</Label>
            <Slider.Output />
            <Slider.Track>
              <Slider.Fill />
              <Slider.Thumb />
            </Slider.Track>
          </Slider>
          <ToggleButtonGroup
            aria-label="Billing period"
            disallowEmptySelection
            selectedKeys={state.period}
            onSelectionChange={(keys) => set('period')([...keys])}
          >
            <ToggleButton id="Monthly">Monthly</ToggleButton>
            <ToggleButton id="Yearly">Yearly</ToggleButton>
          </ToggleButtonGroup>
          <Button onPress={() => P.did('update')}>Update plan</Button>
        </div>
      </div>
    </>
  );
}
mount(Plan);
