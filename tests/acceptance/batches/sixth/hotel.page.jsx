import {
  Combobox,
  createListCollection,
  Field,
  Menu,
  NumberInput,
  PinInput,
  Portal,
  RatingGroup,
  Tabs,
} from '@ark-ui/react';
import { useState } from 'react';
import { mount, useProbedState } from '../react-page.js';

const papers = ['Daily Courier', 'Evening Post', 'Financial Review', 'Morning Post'];

function Newspaper(props) {
  const [typed, setTyped] = useState('');
  const items = papers.filter((name) => name.toLowerCase().includes(typed.toLowerCase()));
  return (
    <Combobox.Root
      collection={createListCollection({ items })}
      onInputValueChange={({ inputValue }) => setTyped(inputValue)}
      {...props}
    >
      <Combobox.Label>Newspaper</Combobox.Label>
      <Combobox.Control>
        <Combobox.Input />
        <Combobox.Trigger>▾</Combobox.Trigger>
      </Combobox.Control>
      <Portal>
        <Combobox.Positioner>
          <Combobox.Content>
            {items.map((name) => (
              <Combobox.Item key={name} item={name}>
                <Combobox.ItemText>{name}</Combobox.ItemText>
              </Combobox.Item>
            ))}
          </Combobox.Content>
        </Combobox.Positioner>
      </Portal>
    </Combobox.Root>
  );
}

function Hotel() {
  const [state, set] = useProbedState({
    _tab: 'Room',
    paper: [],
    pillows: '2',
    request: '',
    pin: '',
    stars: 0,
  });
  const value = (key) => ({
    value: state[key],
    onValueChange: (details) => set(key)(details.value),
  });
  return (
    <>
      <header className="bar">
        <h1>Your stay</h1>
        <Menu.Root onSelect={(details) => P.did(details.value)}>
          <Menu.Trigger>Reception</Menu.Trigger>
          <Menu.Positioner>
            <Menu.Content>
              {['Order a taxi', 'View my bill', 'Report a fault'].map((name) => (
                <Menu.Item key={name} value={name}>
                  {name}
                </Menu.Item>
              ))}
            </Menu.Content>
          </Menu.Positioner>
        </Menu.Root>
      </header>
      <Tabs.Root {...value('_tab')}>
        <Tabs.List className="bar">
          {['Room', 'Review'].map((name) => (
            <Tabs.Trigger key={name} value={name}>
              {name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Tabs.Content value="Room">
          <div className="stack">
            <Newspaper {...value('paper')} />
            <NumberInput.Root min={1} max={6} {...value('pillows')}>
              <NumberInput.Label>Pillows</NumberInput.Label>
              <NumberInput.Input />
              <NumberInput.DecrementTrigger>−</NumberInput.DecrementTrigger>
              <NumberInput.IncrementTrigger>+</NumberInput.IncrementTrigger>
            </NumberInput.Root>
            <Field.Root>
              <Field.Label>Special request</Field.Label>
              <Field.Input
                size={50}
                value={state.request}
                onChange={(event) => set('request')(event.target.value)}
              />
            </Field.Root>
            <PinInput.Root onValueChange={(details) => set('pin')(details.valueAsString)}>
              <PinInput.Label>Safe code</PinInput.Label>
              <PinInput.Control>
                {[0, 1, 2, 3].map((index) => (
                  <PinInput.Input key={index} index={index} />
                ))}
              </PinInput.Control>
            </PinInput.Root>
          </div>
        </Tabs.Content>
        <Tabs.Content value="Review">
          <RatingGroup.Root count={5} {...value('stars')}>
            <RatingGroup.Label>Cleanliness</RatingGroup.Label>
            <RatingGroup.Control>
              {[1, 2, 3, 4, 5].map((index) => (
                <RatingGroup.Item key={index} index={index}>
                  ★
                </RatingGroup.Item>
              ))}
              <RatingGroup.HiddenInput />
            </RatingGroup.Control>
          </RatingGroup.Root>
        </Tabs.Content>
      </Tabs.Root>
    </>
  );
}

mount(Hotel);
