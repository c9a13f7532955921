import './palette.css';
import { AppWindow } from 'lucide-react';
import { type KeyboardEvent, useEffect, useId, useState } from 'react';
import { useModal } from '../components/dialog.tsx';
import { useToast } from '../components/index.ts';
import type { Output } from '../connection/endpoints.ts';
import { useCall, useFeed } from '../connection/hooks.ts';
import { useBehind } from '../frame/behind.ts';
import { Orb } from '../voice/orb.tsx';
import { type Offer, offersFor } from './offers.ts';

const RECENT_TASKS = { search: '', from: 0, count: 60 };

/** Takes one command, typed or spoken, for the app that was in front. */
export function Palette({ onClose, onFailure }: { onClose(): void; onFailure?(): void }) {
  const [call, toast, id, dialog] = [useCall(), useToast(), useId(), useModal()];
  // Fixed now, so that the command goes where the footer says that it will.
  const [behind] = useState(useBehind());
  const [typed, setTyped] = useState('');
  const [active, setActive] = useState(-1);
  const [target, setTarget] = useState<Output<'palette.target'>>();
  const heard = useFeed('voice')?.partial;
  const offers = offersFor(
    typed,
    useFeed('history', RECENT_TASKS)?.rows ?? [],
    target?.suggestions ?? [],
  );

  useEffect(() => {
    call('palette.target', { behind }).then(setTarget, () =>
      setTarget({ title: undefined, suggestions: [] }),
    );
  }, []);
  useEffect(
    () => void document.getElementById(id + active)?.scrollIntoView({ block: 'nearest' }),
    [active],
  );

  function type(text: string): void {
    setTyped(text);
    setActive(text.trim() ? 0 : -1);
  }

  function choose({ text, complete }: Offer): void {
    if (!complete) return type(text);
    onClose();
    call('do', { text, behind }).catch((error: Error) => (onFailure?.(), toast(error)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step) setActive(Math.max(0, Math.min(offers.length - 1, active + step)));
    else if (offers[active]) choose(offers[active]);
  }

  return (
    <dialog ref={dialog} className="palette" aria-label="Palette" closedby="any" onCancel={onClose}>
      <div className="palette-field">
        <input
          role="combobox"
          aria-label="Command"
          aria-expanded={offers.length > 0}
          aria-controls={id}
          aria-activedescendant={offers[active] && id + active}
          autoComplete="off"
          spellCheck={false}
          placeholder={heard || 'Type what you would say…'}
          value={typed}
          onChange={({ target: field }) => type(field.value)}
          onKeyDown={onKeyDown}
        />
        <Orb behind={() => behind} onSpoken={onClose} />
      </div>
      <div
        id={id}
        role="listbox"
        aria-label="Commands"
        hidden={offers.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {[...Map.groupBy(offers.entries(), ([, { group }]) => group)].map(([group, members]) => (
          <div key={group} role="group" aria-label={group}>
            <p aria-hidden>{group}</p>
            {members.map(([index, offer]) => (
              <div
                key={offer.text}
                id={id + index}
                role="option"
                aria-selected={index === active}
                onClick={() => choose(offer)}
              >
                <offer.icon />
                <span className="one-line">{offer.complete ? offer.text : `${offer.text}…`}</span>
              </div>
            ))}
          </div>
        ))}
      </div>
      <div className="palette-foot">
        <AppWindow />
        <span className="one-line grow">
          {target &&
            (target.title ? (
              <>
                Acts on <strong>{target.title}</strong>
              </>
            ) : (
              'Nothing is in front to act on'
            ))}
        </span>
        Run <kbd>↵</kbd> Close <kbd>Esc</kbd>
      </div>
    </dialog>
  );
}
