import './dock.css';
import { Ear, MicOff, Square } from 'lucide-react';
import { STATE_NAMES } from '../../state-names.ts';
import { Button, type Tone } from '../components/index.ts';
import { useCall, useFeed, useLink } from '../connection/hooks.ts';
import { Orb } from './orb.tsx';
import { useTalkKey } from './talk-key.ts';

const TONES: Record<keyof typeof STATE_NAMES, Tone> = {
  starting: 'plain',
  ready: 'good',
  listening: 'accent',
  working: 'accent',
  reconnecting: 'warn',
  needs_attention: 'bad',
};

/** The main window's own menu bar: the state, and what can be done about it. */
export function Dock() {
  const [call, link, status, voice] = [useCall(), useLink(), useFeed('status'), useFeed('voice')];
  const [settings, talkKey] = [useFeed('settings'), useTalkKey()];
  const state = link === 'open' ? (status?.state ?? 'starting') : 'reconnecting';
  const isHandsFree = voice !== undefined && voice.handsFree !== 'off';
  const unavailable = !voice && 'Sayso is still starting.';

  function hint() {
    if (state === 'needs_attention') return <a href="#/diagnostics">See why</a>;
    if (voice?.muted) return 'Muted';
    if (voice?.realtime) return 'Speech goes to OpenAI';
    if (settings?.control === false) return <a href="#/settings">Control is off</a>;
    if (isHandsFree) return voice.handsFree === 'asleep' ? 'Asleep: say “wake up”' : 'Hands-free';
    return `Hold ${talkKey} to talk`;
  }

  return (
    <section className="dock" aria-label="Voice">
      <div className="inline">
        <Orb />
        <div className="dock-words grow">
          <strong data-tone={TONES[state]}>{STATE_NAMES[state]}</strong>
          <div className="small muted one-line">{hint()}</div>
        </div>
      </div>
      <div className="dock-buttons">
        <Button
          variant="quiet"
          icon={MicOff}
          iconOnly
          aria-pressed={voice?.muted ?? false}
          unavailable={unavailable}
          onClick={() => call('voice.order', { order: voice?.muted ? 'unmute' : 'mute' })}
        >
          Mute
        </Button>
        <Button
          variant="quiet"
          icon={Ear}
          iconOnly
          aria-pressed={isHandsFree}
          unavailable={unavailable}
          onClick={() => call('voice.order', { order: isHandsFree ? 'rest' : 'listen' })}
        >
          Hands-free
        </Button>
        <Button
          variant="quiet"
          icon={Square}
          iconOnly
          unavailable={unavailable}
          onClick={() => call('stop')}
        >
          Stop
        </Button>
      </div>
    </section>
  );
}
