import {
  Button,
  Dialog,
  DialogPanel,
  DialogTitle,
  Disclosure,
  DisclosureButton,
  DisclosurePanel,
  Field,
  Fieldset,
  Input,
  Label,
  Legend,
  Listbox,
  ListboxButton,
  ListboxOption,
  ListboxOptions,
  Radio,
  RadioGroup,
  Switch,
} from '@headlessui/react';
import { mount, useProbedState } from '../react-page.js';

function Checkout() {
  const [state, set] = useProbedState({
    senderName: 'Ola Brandt',
    senderPhone: '555 0142',
    recipientName: '',
    recipientPhone: '',
    delivery: 'Standard',
    ribbon: 'Red',
    wrap: false,
    code: '',
    offer: false,
  });
  const field = (label, key) => (
    <Field className="bar">
      <Label>{label}</Label>
      <Input value={state[key]} onChange={(event) => set(key)(event.target.value)} />
    </Field>
  );
  const closeOffer = () => set('offer')(false);
  return (
    <div className="stack">
      <h1>Checkout</h1>
      <div className="columns">
        <Fieldset>
          <Legend>Sender</Legend>
          {field('Name', 'senderName')}
          {field('Phone', 'senderPhone')}
        </Fieldset>
        <Fieldset>
          <Legend>Recipient</Legend>
          {field('Name', 'recipientName')}
          {field('Phone', 'recipientPhone')}
        </Fieldset>
      </div>
      <RadioGroup
        className="bar"
        aria-label="Delivery"
        value={state.delivery}
        onChange={set('delivery')}
      >
        <Radio value="Standard">Standard, 3 to 5 days</Radio>
        <Radio value="Express">Express, next day</Radio>
        <Radio value="Courier" disabled style={{ opacity: 0.4 }}>
          Bike courier
        </Radio>
      </RadioGroup>
      <Field className="bar">
        <Switch checked={state.wrap} onChange={set('wrap')} />
        <Label>Gift wrap</Label>
      </Field>
      <Field className="bar">
        <Label>Ribbon</Label>
        <Listbox value={state.ribbon} onChange={set('ribbon')}>
          <ListboxButton>{state.ribbon} ▾</ListboxButton>
          <ListboxOptions anchor="bottom" className="popup">
            {['Red', 'Gold', 'Navy', 'Silver'].map((name) => (
              <ListboxOption key={name} value={name}>
                {name}
              </ListboxOption>
            ))}
          </ListboxOptions>
        </Listbox>
      </Field>
      <Disclosure as="div">
        <DisclosureButton>Have a promo code?</DisclosureButton>
        <DisclosurePanel>{field('Promo code', 'code')}</DisclosurePanel>
      </Disclosure>
      <div className="bar">
        <Button onClick={() => P.did('pay')}>Pay now</Button>
        <Button onClick={() => P.did('shop')}>Continue shopping</Button>
      </div>
      <Dialog open={state.offer} onClose={closeOffer} className="backdrop">
        <DialogPanel className="popup">
          <DialogTitle>Add chocolates for $6?</DialogTitle>
          <Button
            onClick={() => {
              P.did('chocolates');
              closeOffer();
            }}
          >
            Add to order
          </Button>{' '}
          <Button onClick={closeOffer}>No thanks</Button>
        </DialogPanel>
      </Dialog>
    </div>
  );
}

mount(Checkout);
