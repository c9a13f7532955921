import { CircleCheck, Unplug } from 'lucide-react';
import { useState } from 'react';
import { Badge, Button, Dialog, FormRow } from '../../components/index.ts';
import { useCall, useFeed } from '../../connection/hooks.ts';

/** The two ways to a Chrome with the extension in it. */
export function Browser() {
  const call = useCall();
  const isConnected = useFeed('status')?.surfaces.includes('browser');
  const [folder, setFolder] = useState<string>();
  const close = (): void => setFolder(undefined);

  return (
    <>
      <FormRow label="Extension" detail="It lets Sayso read and work pages, in milliseconds.">
        {isConnected ? (
          <Badge tone="good" icon={CircleCheck}>
            Connected
          </Badge>
        ) : (
          <Badge icon={Unplug}>Not connected</Badge>
        )}
      </FormRow>
      <FormRow
        label="A Chrome of Sayso’s own"
        detail="A separate profile, with nothing to install."
      >
        <Button onClick={() => call('browser.practise')}>Open the practice page</Button>
      </FormRow>
      <FormRow label="Your everyday Chrome" detail="With your own tabs and logins.">
        <Button onClick={async () => setFolder(await call('browser.connect'))}>Connect</Button>
      </FormRow>
      {folder && (
        <Dialog
          title="Load the extension"
          onClose={close}
          actions={
            <Button local variant="primary" onClick={close}>
              Done
            </Button>
          }
        >
          <p className="muted">
            In Chrome, open <code>chrome://extensions</code>, turn on Developer mode, choose Load
            unpacked, and pick this folder:
          </p>
          <p className="card padded">
            <code>{folder}</code>
          </p>
        </Dialog>
      )}
    </>
  );
}
