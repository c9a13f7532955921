import {
  Checkbox,
  Collapsible,
  Dialog,
  Field,
  Menu,
  NumberField,
  Select,
  Slider,
  Toggle,
  ToggleGroup,
} from '@base-ui/react';
import { mount, useProbedState } from '../react-page.js';

const Text = ({ label, ...props }) => (
  <Field.Root className="bar">
    <Field.Label>{label}</Field.Label>
    <Field.Control className="grow" {...props} />
  </Field.Root>
);

const Tick = ({ label, ...props }) => (
  <label className="bar">
    <Checkbox.Root className="box" {...props}>
      <Checkbox.Indicator>✓</Checkbox.Indicator>
    </Checkbox.Root>
    {label}
  </label>
);

const Count = ({ label, ...props }) => (
  <Field.Root className="bar">
    <Field.Label>{label}</Field.Label>
    <NumberField.Root min={1} {...props}>
      <NumberField.Group>
        <NumberField.Decrement>−</NumberField.Decrement>
        <NumberField.Input />
        <NumberField.Increment>+</NumberField.Increment>
      </NumberField.Group>
    </NumberField.Root>
  </Field.Root>
);

function Recipe() {
  const [state, set] = useProbedState({
    name: 'Lentil stew',
    listed: '',
    cuisine: 'French',
    prep: 15,
    cook: 40,
    heat: 2,
    units: ['Metric'],
    vegan: true,
    gluten: false,
    nuts: false,
    freezes: false,
    sharing: false,
    friend: '',
  });
  const value = (key) => ({ value: state[key], onValueChange: set(key) });
  const box = (key) => ({ checked: state[key], onCheckedChange: set(key) });
  return (
    <>
      <header className="bar">
        <h1>Recipe editor</h1>
        <Menu.Root>
          <Menu.Trigger>Recipe</Menu.Trigger>
          <Menu.Portal>
            <Menu.Positioner>
              <Menu.Popup className="popup">
                {['Duplicate', 'Print', 'Move to trash'].map((name) => (
                  <Menu.Item key={name} onClick={() => P.did(name)}>
                    {name}
                  </Menu.Item>
                ))}
              </Menu.Popup>
            </Menu.Positioner>
          </Menu.Portal>
        </Menu.Root>
        <Dialog.Root open={state.sharing} onOpenChange={set('sharing')}>
          <Dialog.Trigger>Share</Dialog.Trigger>
          <Dialog.Portal>
            <Dialog.Backdrop className="backdrop" />
            <Dialog.Popup className="popup dialog">
              <Dialog.Title>Share this recipe</Dialog.Title>
              <Text label="Friend's email" {...value('friend')} />
              <Dialog.Close>Not now</Dialog.Close>{' '}
              <Dialog.Close onClick={() => P.did('send')}>Send</Dialog.Close>
            </Dialog.Popup>
          </Dialog.Portal>
        </Dialog.Root>
        <button onClick={() => P.did('publish')}>Publish</button>
      </header>
      <div className="columns">
        <section>
          <Text label="Recipe name" {...value('name')} />
          <Text label="Menu heading" {...value('listed')} />
          <Field.Root className="bar">
            <Field.Label nativeLabel={false} render={<div />}>
              Cuisine
            </Field.Label>
            <Select.Root {...value('cuisine')}>
              <Select.Trigger>
                <Select.Value /> <Select.Icon />
              </Select.Trigger>
              <Select.Portal>
                <Select.Positioner>
                  <Select.Popup className="popup">
                    {['French', 'Greek', 'Indian', 'Mexican', 'Thai'].map((name) => (
                      <Select.Item key={name} value={name}>
                        <Select.ItemText>{name}</Select.ItemText>
                      </Select.Item>
                    ))}
                  </Select.Popup>
                </Select.Positioner>
              </Select.Portal>
            </Select.Root>
          </Field.Root>
          <Count label="Preparation minutes" {...value('prep')} />
          <Count label="Cooking minutes" {...value('cook')} />
          <Field.Root>
            <Field.Label>Spiciness</Field.Label>
            <Slider.Root max={10} {...value('heat')}>
              <Slider.Value />
              <Slider.Control>
                <Slider.Track className="track">
                  <Slider.Thumb className="thumb" />
                </Slider.Track>
              </Slider.Control>
            </Slider.Root>
          </Field.Root>
        </section>
        <section>
          <ToggleGroup aria-label="Units" {...value('units')}>
            <Toggle value="Metric">Metric</Toggle>
            <Toggle value="Imperial">Imperial</Toggle>
          </ToggleGroup>
          <h2>Diet</h2>
          <Tick label="Vegan" {...box('vegan')} />
          <Tick label="Gluten free" {...box('gluten')} />
          <Tick label="Nut free" {...box('nuts')} />
          <Collapsible.Root>
            <Collapsible.Trigger>Storage</Collapsible.Trigger>
            <Collapsible.Panel>
              <Tick label="Suitable for freezing" {...box('freezes')} />
            </Collapsible.Panel>
          </Collapsible.Root>
        </section>
      </div>
    </>
  );
}

mount(Recipe);
