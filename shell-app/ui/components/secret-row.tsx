import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { useCall, useFeed } from '../connection/hooks.ts';
import { Badge } from './badge.tsx';
import { Button } from './button.tsx';
import { FormRow, TextField } from './form.tsx';

const PLACES = { keychain: 'In the keychain', file: 'In a private file' };

/** A key or password for another service. Once saved it can be removed, but never shown. */
export function SecretRow({ name, ...row }: { name: string; label: string; detail?: string }) {
  const call = useCall();
  const place = useFeed('secret.place', { name })?.place;
  const [value, setValue] = useState('');
  const confirm = {
    title: `Remove the ${row.label}?`,
    detail: 'What needs it will not work until you enter it again.',
    verb: 'Remove',
  };

  return (
    <FormRow {...row}>
      {place ? (
        <>
          <Badge tone="good" icon={KeyRound}>
            {PLACES[place]}
          </Badge>
          <Button confirm={confirm} onClick={() => call('secret.remove', { name })}>
            Remove
          </Button>
        </>
      ) : (
        <form className="inline" onSubmit={(event) => event.preventDefault()}>
          <TextField type="password" value={value} onChange={setValue} />
          <Button
            type="submit"
            unavailable={!value.trim() && 'Enter it first.'}
            onClick={() => call('secret.set', { name, value }).then(() => setValue(''))}
          >
            Save
          </Button>
        </form>
      )}
    </FormRow>
  );
}
