import {
  Accordion,
  AccordionPanel,
  Button,
  CheckBox,
  CheckBoxGroup,
  FormField,
  Grommet,
  grommet,
  Menu,
  RadioButtonGroup,
  RangeInput,
  Select,
  TextInput,
} from 'grommet';
import { Print } from 'grommet-icons';
import { mount, useProbedState } from '../react-page.js';

function Gym() {
  const [state, set] = useProbedState({
    name: 'Dara Quinlan',
    card: '',
    club: 'Riverside',
    plan: 'Monthly',
    classes: ['Yoga'],
    visits: '3',
    locker: false,
    contact: '',
    phone: '',
  });
  const field = (key) => ({
    id: key,
    name: key,
    value: state[key],
    onChange: (event) => set(key)(event.value ?? event.target.value),
  });
  return (
    <Grommet theme={grommet}>
      <header className="bar">
        <h1>Membership</h1>
        <Button icon={<Print />} onClick={() => P.did('print')} />
        <Menu
          label="Account"
          items={['Billing history', 'Freeze membership', 'Sign out'].map((label) => ({
            label,
            onClick: () => P.did(label),
          }))}
        />
      </header>
      <div className="columns">
        <div>
          <FormField label="Full name" htmlFor="name">
            <TextInput {...field('name')} />
          </FormField>
          <FormField label="Name on card" htmlFor="card">
            <TextInput {...field('card')} />
          </FormField>
          <FormField label="Home club" htmlFor="club">
            <Select
              options={['Riverside', 'Old Town', 'North Park', 'South Park']}
              {...field('club')}
            />
          </FormField>
          <FormField label="Plan">
            <RadioButtonGroup options={['Monthly', 'Annual', 'Pay as you go']} {...field('plan')} />
          </FormField>
          <CheckBox
            toggle
            label="Rent a locker"
            checked={state.locker}
            onChange={(event) => set('locker')(event.target.checked)}
          />
        </div>
        <div>
          <FormField label="Classes">
            <CheckBoxGroup options={['Yoga', 'Spin', 'Boxing', 'Pilates']} {...field('classes')} />
          </FormField>
          <FormField label="Visits per week" htmlFor="visits" help={`${state.visits} of 7`}>
            <RangeInput min={1} max={7} {...field('visits')} />
          </FormField>
          <Accordion>
            <AccordionPanel label="Emergency contact">
              <FormField label="Contact name" htmlFor="contact">
                <TextInput {...field('contact')} />
              </FormField>
              <FormField label="Phone" htmlFor="phone">
                <TextInput type="tel" {...field('phone')} />
              </FormField>
            </AccordionPanel>
          </Accordion>
          <Button
            primary
            margin={{ top: 'medium' }}
            label="Update membership"
            onClick={() => P.did('update')}
          />
        </div>
      </div>
    </Grommet>
  );
}

mount(Gym);
