import type { CallOf } from '#vocabulary';
import { pick } from '../finding/pick.ts';
import { stateOf } from '../moves.ts';
import { type Decision, FIT, type Outcome, outcome, satisfied } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { calling, UNSEEN } from './calling.ts';

/** The requests whose effect can be seen: the switch that each turns, and to what. */
const SWITCHES = new Map<string, [id: string, is: boolean, summary: string]>([
  ['StartRecord', ['recording', true, 'start recording']],
  ['StopRecord', ['recording', false, 'stop recording']],
  ['PauseRecord', ['paused', true, 'pause the recording']],
  ['ResumeRecord', ['paused', false, 'resume the recording']],
  ['StartStream', ['streaming', true, 'start streaming']],
  ['StopStream', ['streaming', false, 'stop streaming']],
]);
/** These go out to an audience, or destroy something. */
const CONSEQUENTIAL = /^((Start|Stop|Toggle)Stream$|Remove)/;

export function obs(asked: CallOf<'obs'>, situation: Situation): Outcome {
  const data = JSON.parse(asked.data ?? '{}');
  return asked.request === 'SetCurrentProgramScene' && typeof data.sceneName === 'string'
    ? switchScene(asked, data.sceneName, situation)
    : outcome(FIT.certain, request(asked, situation));
}

function request(asked: CallOf<'obs'>, { scene }: Situation): Decision {
  const risk = CONSEQUENTIAL.test(asked.request) ? 'inferred' : undefined;
  const known = SWITCHES.get(asked.request);
  if (!known) return calling(asked, `send ${asked.request} to OBS`, UNSEEN, risk ?? 'named');
  const [id, is, summary] = known;
  const control = scene.byId(id)!;
  return control.checked === is
    ? satisfied(`OBS is ${is ? 'already' : 'not'} ${id}.`)
    : calling(asked, `${summary} in OBS`, stateOf(control, 'checked', is), risk);
}

/** OBS wants the name to the letter, and speech does not give that. */
function switchScene(asked: CallOf<'obs'>, words: string, situation: Situation): Outcome {
  const { options = [], chosen = [] } = situation.scene.byId('scene')!;
  const items = options.map((label) => ({ key: label, label }));
  const found = pick(situation, { words, items, noun: 'scene' }, ({ label }) =>
    chosen.includes(label)
      ? satisfied(`OBS already shows “${label}”.`)
      : calling(
          { ...asked, data: JSON.stringify({ sceneName: label }) },
          `switch OBS to “${label}”`,
          { kind: 'chosen', id: 'scene', option: label, is: true },
        ),
  );
  // A scene that is not there is no reason to look for one that means the same.
  return { ...found, fit: FIT.certain };
}
