import {
  Button,
  Checkbox,
  ComboBox,
  Dropdown,
  FormField,
  FormFieldLabel,
  Input,
  Option,
  RadioButton,
  RadioButtonGroup,
  SaltProvider,
  Switch,
} from '@salt-ds/core';
import { DeleteIcon, EditIcon } from '@salt-ds/icons';
import { useState } from 'react';
import { mount, useProbedState } from '../react-page.js';

const payees = [
  'Anna Kowalski',
  'Catherine Lee',
  'Diego Alvarez',
  'Greenfield School',
  'Maria Jensen',
];
const orders = [
  ['Rent', '$1,150'],
  ['Piano lessons', '$90'],
  ['Broadband', '$35'],
  ['Car insurance', '$62'],
];
const options = (values) => values.map((value) => <Option key={value} value={value} />);
const Field = ({ label, children }) => (
  <FormField>
    <FormFieldLabel>{label}</FormFieldLabel>
    {children}
  </FormField>
);

function Bank() {
  const [state, set] = useProbedState({
    from: ['Checking'],
    payee: [],
    amount: '',
    reference: '',
    when: 'Today',
    repeat: false,
    receipt: true,
    email: '',
  });
  const [query, setQuery] = useState('');
  const text = (key) => ({ value: state[key], onChange: ({ target }) => set(key)(target.value) });
  const flag = (key) => ({
    checked: state[key],
    onChange: ({ target }) => set(key)(target.checked),
  });
  return (
    <SaltProvider>
      <h1>Move money</h1>
      <div className="columns">
        <section className="stack">
          <h2>New payment</h2>
          <Field label="From account">
            <Dropdown selected={state.from} onSelectionChange={(_, next) => set('from')(next)}>
              {options(['Checking', 'Savings', 'Holiday fund'])}
            </Dropdown>
          </Field>
          <Field label="Payee">
            <ComboBox
              value={query}
              onChange={({ target }) => setQuery(target.value)}
              onSelectionChange={(_, next) => {
                set('payee')(next);
                setQuery(next[0] ?? '');
              }}
            >
              {options(payees.filter((name) => name.toLowerCase().includes(query.toLowerCase())))}
            </ComboBox>
          </Field>
          <Field label="Amount">
            <Input startAdornment="$" {...text('amount')} />
          </Field>
          <Field label="Reference">
            <Input {...text('reference')} />
          </Field>
          <Field label="When">
            <RadioButtonGroup direction="horizontal" {...text('when')}>
              {['Today', 'Tomorrow', 'End of month'].map((day) => (
                <RadioButton key={day} label={day} value={day} />
              ))}
            </RadioButtonGroup>
          </Field>
          <Switch label="Repeat monthly" {...flag('repeat')} />
          <Checkbox label="Send me a receipt" {...flag('receipt')} />
          <Field label="Email address">
            <Input {...text('email')} />
          </Field>
          <div>
            <Button sentiment="accented" onClick={() => P.did('review')}>
              Review payment
            </Button>
          </div>
        </section>
        <section>
          <h2>Standing orders</h2>
          <ul style={{ padding: 0 }}>
            {orders.map(([name, sum]) => (
              <li key={name} className="bar">
                <span className="grow">{name}</span>
                <span>{sum}</span>
                <Button
                  appearance="transparent"
                  aria-label="Edit"
                  onClick={() => P.did(`edit ${name}`)}
                >
                  <EditIcon aria-hidden />
                </Button>
                <Button
                  appearance="transparent"
                  aria-label="Delete"
                  onClick={() => P.did(`delete ${name}`)}
                >
                  <DeleteIcon aria-hidden />
                </Button>
              </li>
            ))}
          </ul>
        </section>
      </div>
    </SaltProvider>
  );
}
mount(Bank);
