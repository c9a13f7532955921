import './practice.css';
import { useState } from 'react';
import { Button, Card, Dialog, FormRow, Select, Switch, TextField } from '../components/index.ts';

const SPEEDS = { standard: 'Standard', express: 'Express', overnight: 'Overnight' };

/** An ordinary form, on which nothing can go wrong. Its title does not mark it as Sayso's own. */
export function Practice() {
  const [city, setCity] = useState('');
  const [speed, setSpeed] = useState<keyof typeof SPEEDS>('standard');
  const [wrapped, setWrapped] = useState(false);
  const [saved, setSaved] = useState('');
  const close = (): void => setSaved('');
  const save = (): void =>
    setSaved(`${SPEEDS[speed]} to ${city || 'nowhere yet'}${wrapped ? ', gift-wrapped' : ''}.`);

  return (
    <main className="practice">
      <title>Practice</title>
      <div>
        <h1>Practice</h1>
        <p className="muted">
          Hold the talk key, say a line, and let go. Nothing here is sent anywhere.
        </p>
      </div>
      <Card>
        <FormRow label="City" detail="“Put Oslo in the city”">
          <TextField value={city} onChange={setCity} />
        </FormRow>
        <FormRow label="Delivery" detail="“Choose Express for delivery”">
          <Select<typeof speed> value={speed} options={SPEEDS} onChange={setSpeed} />
        </FormRow>
        <FormRow label="Gift wrap" detail="“Turn on gift wrap”">
          <Switch value={wrapped} onChange={setWrapped} />
        </FormRow>
      </Card>
      <div className="inline">
        <p className="muted grow">Also try “save”, “undo that” and “show numbers”.</p>
        <Button local variant="primary" onClick={save}>
          Save
        </Button>
      </div>
      {saved && (
        <Dialog
          title="Saved"
          onClose={close}
          actions={
            <Button local onClick={close}>
              Close
            </Button>
          }
        >
          <p className="muted">{saved} Say “close”.</p>
        </Dialog>
      )}
    </main>
  );
}
