import type { CallOf, Control, Expectation, IntentOf, Move } from '#vocabulary';
import { stateOf } from '../moves.ts';
import { type Decision, FIT, type Outcome, outcome, refuse, satisfied, widen } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { obs } from './obs.ts';
import { calling, UNSEEN } from './calling.ts';

/** In percent. */
const VOLUME_STEP = 10;

/** A service is observed as a screen is, so a call is decided and checked as a click is. */
export function call({ call: asked }: IntentOf<'call'>, situation: Situation): Outcome {
  if (situation.observation.surface !== 'service') return outcome(FIT.certain, widen('named'));
  const shown = (id: string): Control => situation.scene.byId(id)!;
  const certain = (decision: Decision): Outcome => outcome(FIT.certain, decision);
  // Sayso cannot see what a script does.
  const script = (what: string): Outcome => certain(calling(asked, `run ${what}`, UNSEEN, 'named'));
  switch (asked.service) {
    case 'obs':
      return obs(asked, situation);
    case 'media':
      return certain(media(asked, shown('playing'), situation.observation.title));
    case 'volume':
      return certain(volume(asked, shown('volume'), shown('muted')));
    case 'notes': {
      const count: Expectation = { kind: 'number', id: 'notes', is: levelOf(shown('notes')) + 1 };
      return certain(calling(asked, `note “${asked.text}”`, count));
    }
    case 'applescript':
      return script(`the script for “${situation.step.said}”`);
    case 'shortcut':
      return script(`the shortcut “${asked.name}”`);
  }
}

const levelOf = ({ range }: Control): number => range?.now ?? 0;

function media(asked: CallOf<'media'>, playing: Control, player: string): Decision {
  const { command } = asked;
  if (command === 'next' || command === 'previous') {
    const summary = `go to the ${command} track in ${player}`;
    return calling(asked, summary, { kind: 'changed', id: 'track' });
  }
  const wanted = command === 'play';
  if (playing.checked === wanted && command !== 'stop') {
    return satisfied(`${player} is ${wanted ? 'already playing' : 'not playing'}.`);
  }
  return calling(asked, `${command} ${player}`, stateOf(playing, 'checked', wanted));
}

function volume(asked: CallOf<'volume'>, slider: Control, muted: Control): Decision {
  const { to } = asked;
  if (to === 'mute' || to === 'unmute') {
    return muted.checked === (to === 'mute')
      ? satisfied(`The sound is already ${muted.checked ? 'off' : 'on'}.`)
      : calling(asked, `${to} the sound`, stateOf(muted, 'checked', to === 'mute'));
  }
  if (typeof to === 'number' && (to < 0 || to > 100))
    return refuse('The volume goes from 0 to 100.');
  const now = levelOf(slider);
  // Some systems amplify beyond 100, and "up" must not turn that down.
  const stepped = {
    up: Math.max(now, Math.min(now + VOLUME_STEP, 100)),
    down: Math.max(now - VOLUME_STEP, 0),
  };
  const is = typeof to === 'number' ? Math.round(to) : stepped[to];
  const expect: Move['expect'] = { kind: 'number', id: slider.id, is };
  return is === now
    ? satisfied(`The volume is already at ${now}.`)
    : calling({ ...asked, to: is }, `set the volume to ${is}`, expect);
}
