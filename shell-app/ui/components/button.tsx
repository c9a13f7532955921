import './button.css';
import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, useId, useState } from 'react';
import { useLink } from '../connection/hooks.ts';
import { Dialog } from './dialog.tsx';
import { useToast } from './toasts.tsx';

export interface Confirmation {
  title: string;
  detail: string;
  /** The label of the button that goes ahead. */
  verb: string;
}

interface Props extends Omit<ComponentProps<'button'>, 'onClick' | 'disabled' | 'children'> {
  /** Its name, which is also what a user says to press it. */
  children: string;
  variant?: 'primary' | 'plain' | 'quiet' | 'danger';
  icon?: LucideIcon;
  iconOnly?: boolean;
  /** Why it cannot work now. It stays focusable, so that the reason can be read. */
  unavailable?: string | false;
  /** It needs no runtime, so it works while the connection is lost. */
  local?: boolean;
  /** Asked first. Everything destructive has one. */
  confirm?: Confirmation;
  /** What it throws is shown to the user. */
  onClick?(): unknown;
}

export function Button(props: Props) {
  const { children, variant = 'plain', icon: Icon, iconOnly, local, ...more } = props;
  const { unavailable, confirm, onClick, ...rest } = more;
  const isCutOff = useLink() !== 'open' && !local;
  const reason = isCutOff ? 'Sayso is not connected.' : unavailable;
  const tip = useId();
  const toast = useToast();
  const [asking, setAsking] = useState(false);
  const [busy, setBusy] = useState(false);

  async function act(): Promise<void> {
    setAsking(false);
    setBusy(true);
    try {
      await onClick?.();
    } catch (error) {
      toast(error as Error);
    }
    setBusy(false);
  }

  return (
    <>
      <button
        type="button"
        className="button"
        data-variant={variant}
        aria-label={iconOnly ? children : undefined}
        aria-disabled={reason ? true : undefined}
        aria-describedby={reason ? tip : undefined}
        aria-busy={busy || undefined}
        onClick={(event) => {
          if (reason || busy) event.preventDefault();
          else if (confirm) setAsking(true);
          else void act();
        }}
        {...rest}
      >
        {Icon && <Icon />}
        {!iconOnly && children}
        {(reason || iconOnly) && (
          <span id={tip} className="tip" aria-hidden>
            {reason || children}
          </span>
        )}
      </button>
      {asking && confirm && <Confirm {...confirm} onYes={act} onNo={() => setAsking(false)} />}
    </>
  );
}

/** The focus starts on Cancel, so that a stray Enter destroys nothing. */
export function Confirm(props: Confirmation & { onYes(): unknown; onNo(): void }) {
  const { title, detail, verb, onYes, onNo } = props;
  const actions = (
    <>
      <Button local onClick={onNo}>
        Cancel
      </Button>
      <Button variant="danger" onClick={onYes}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onNo} actions={actions}>
      <p className="muted">{detail}</p>
    </Dialog>
  );
}
