import './orb.css';
import { Mic, MicOff } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, useEffect, useRef } from 'react';
import type { Subscription } from 'rxjs';
import { useToast } from '../components/index.ts';
import { useConnection, useFeed, useLink } from '../connection/hooks.ts';

interface Props {
  /** Asked at the release: what Sayso's window should give way to, if it is in the way. */
  behind?(): 'tab' | 'window';
  onSpoken?(): void;
}

/** The talk key as a button: hold it and speak, or tap it to start and again to finish. */
export function Orb({ behind, onSpoken }: Props) {
  const { call, watch } = useConnection();
  const [voice, link, toast] = [useFeed('voice'), useLink(), useToast()];
  const hold = useRef<Subscription>(undefined);
  const reason =
    link !== 'open' || !voice ? 'Sayso is not ready.' : voice.muted && 'The microphone is muted.';

  function press(): void {
    if (!reason) hold.current ??= watch('voice.hold').subscribe({ error: toast });
  }

  function cancel(): void {
    hold.current?.unsubscribe();
    hold.current = undefined;
  }

  async function release(): Promise<void> {
    const held = hold.current;
    hold.current = undefined;
    if (!held) return;
    const isOver = await call('voice.release', { behind: behind?.() }).catch(toast);
    held.unsubscribe();
    if (isOver) onSpoken?.();
  }

  // Or the feed would be opened again with the connection, and so press by itself.
  useEffect(() => cancel, [link]);

  const onKey = (react: () => unknown) => (event: KeyboardEvent) => {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    react();
  };

  return (
    <button
      className="orb"
      aria-label="Talk"
      aria-description={reason || 'Hold and speak, or press to start and again to finish.'}
      title={reason || 'Hold to talk'}
      aria-disabled={reason ? true : undefined}
      aria-pressed={voice !== undefined && voice.talkKey !== 'up'}
      data-listening={voice?.listening || undefined}
      style={{ '--level': voice?.listening ? voice.level : 0 } as CSSProperties}
      onPointerDown={({ button, currentTarget, pointerId }) => {
        if (button !== 0) return;
        currentTarget.setPointerCapture(pointerId);
        press();
      }}
      onPointerUp={release}
      onPointerCancel={cancel}
      onKeyDown={onKey(press)}
      onKeyUp={onKey(release)}
      onBlur={({ currentTarget }) => currentTarget.matches(':active') || cancel()}
      // A screen reader sends only the click.
      onClick={({ detail }) => detail === 0 && (press(), release())}
    >
      {voice?.listening ? (
        <span className="orb-waves">
          <i />
          <i />
          <i />
        </span>
      ) : voice?.muted ? (
        <MicOff />
      ) : (
        <Mic />
      )}
    </button>
  );
}
