import {
  Alert,
  AlertActionCloseButton,
  Button,
  Checkbox,
  Form,
  FormGroup,
  Label,
  LabelGroup,
  MenuToggle,
  NumberInput,
  Radio,
  Select,
  SelectList,
  SelectOption,
  Tab,
  Tabs,
  TextArea,
  TextInput,
} from '@patternfly/react-core';
import { useState } from 'react';
import { mount, useProbedState } from '../react-page.js';

function Picker({ id, names, value, onChange }) {
  const [open, setOpen] = useState(false);
  return (
    <Select
      isOpen={open}
      selected={value}
      onOpenChange={setOpen}
      onSelect={(_, name) => {
        onChange(name);
        setOpen(false);
      }}
      toggle={(ref) => (
        <MenuToggle id={id} ref={ref} isExpanded={open} onClick={() => setOpen(!open)}>
          {value}
        </MenuToggle>
      )}
    >
      <SelectList>
        {names.map((name) => (
          <SelectOption key={name} value={name}>
            {name}
          </SelectOption>
        ))}
      </SelectList>
    </Select>
  );
}

function Ticket() {
  const [state, set] = useProbedState({
    _tab: 'Details',
    banner: true,
    subject: 'Printer jams on floor two',
    assignee: 'Unassigned',
    urgency: 'Low',
    impact: 'Low',
    labels: ['hardware', 'facilities'],
    visits: 1,
    reply: '',
    notify: true,
  });
  const text = (id) => ({ id, value: state[id], onChange: (_, value) => set(id)(value) });
  const level = (key, label) => (
    <FormGroup role="radiogroup" isInline fieldId={key} label={label}>
      {['Low', 'Medium', 'High'].map((name) => (
        <Radio
          key={name}
          id={key + name}
          name={key}
          label={name}
          isChecked={state[key] === name}
          onChange={() => set(key)(name)}
        />
      ))}
    </FormGroup>
  );
  return (
    <div className="stack">
      <h1>Ticket 4172</h1>
      {state.banner && (
        <Alert
          isInline
          variant="warning"
          title="This ticket is overdue"
          actionClose={<AlertActionCloseButton onClose={() => set('banner')(false)} />}
        />
      )}
      <Tabs activeKey={state._tab} onSelect={(_, key) => set('_tab')(key)}>
        <Tab eventKey="Details" title="Details">
          <Form>
            <FormGroup label="Subject" fieldId="subject">
              <TextInput {...text('subject')} />
            </FormGroup>
            <FormGroup label="Assignee" fieldId="assignee">
              <Picker
                id="assignee"
                names={['Unassigned', 'Catherine Boyle', 'Tom Adeyemi', 'Tom Weller']}
                value={state.assignee}
                onChange={set('assignee')}
              />
            </FormGroup>
            {level('urgency', 'Urgency')}
            {level('impact', 'Impact')}
            <FormGroup label="Site visits" fieldId="visits">
              <NumberInput
                value={state.visits}
                min={0}
                inputProps={{ id: 'visits' }}
                inputAriaLabel="Site visits"
                onMinus={() => set('visits')(state.visits - 1)}
                onPlus={() => set('visits')(state.visits + 1)}
                onChange={(event) => set('visits')(Number(event.target.value))}
              />
            </FormGroup>
            <LabelGroup categoryName="Labels">
              {state.labels.map((name) => (
                <Label
                  key={name}
                  onClose={() => set('labels')(state.labels.filter((other) => other !== name))}
                >
                  {name}
                </Label>
              ))}
            </LabelGroup>
          </Form>
        </Tab>
        <Tab eventKey="Conversation" title="Conversation">
          <Form>
            <FormGroup label="Reply" fieldId="reply">
              <TextArea {...text('reply')} />
            </FormGroup>
            <Checkbox
              id="notify"
              label="Notify the requester"
              isChecked={state.notify}
              onChange={(_, checked) => set('notify')(checked)}
            />
          </Form>
        </Tab>
      </Tabs>
      <div className="bar">
        <Button onClick={() => P.did('update')}>Update</Button>
        <Button variant="secondary" onClick={() => P.did('escalate')}>
          Escalate
        </Button>
      </div>
    </div>
  );
}

mount(Ticket);
