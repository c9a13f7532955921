import { wordsOf } from '#contract';
import type { Control, Intent, IntentOf } from '#vocabulary';
import { locate } from '../finding/locate.ts';
import { THRESHOLD } from '../finding/meaning.ts';
import type { Query } from '../finding/query.ts';
import { REFUSALS } from '../language/lexicon.ts';
import { inDigits } from '../language/numbers.ts';
import { type Outcome, refuse } from '../outcome.ts';
import { isField, isOperable } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';
import { activate, clickDay } from './click.ts';
import { focusOn } from './pointer.ts';
import { toggles, turn } from './toggle.ts';

/** With such a verb only its own reading may be stretched. "Check my orders" is not one. */
function leavesNoDoubt(intent: Intent, words: string): boolean {
  if (intent.kind === 'click') return intent.verb === 'click';
  if (intent.kind === 'toggle')
    return !/^(check|mark|send|sign|stop|start|opt|keep|cancel|no|mute|unmute|silence|allow|include)\b/i.test(
      words,
    );
  if (intent.kind === 'set')
    return intent.target !== undefined && /^(set|type|put|fill|enter|choose|select)\b/i.test(words);
  return /^(focus|hover|scroll|recase|search|drag|press)$/.test(intent.kind);
}

export function loose({ words, chatter, whole }: IntentOf<'loose'>, situation: Situation): Outcome {
  const { scene, step } = situation;
  const hasVerb = step.readings.some((intent) => leavesNoDoubt(intent, words));
  // A number after a field's name is its value, even if the placeholder shows the same.
  const mayNameField =
    !situation.sense && step.readings[0]?.kind === 'loose' && !/\d\D*\d/.test(inDigits(words));
  const query: Query = {
    // In "send it off", the last word adds nothing.
    words: words.replace(/(?<=^(?:send|finish|save|print) (?:it|this|that)) (off|up|out|in)$/i, ''),
    noun: 'control',
    // A field is named to be filled, so words that only resemble its label were meant otherwise.
    suits: (control) =>
      isField(control)
        ? Number(mayNameField && !scene.rowOf(control)) * 0.9
        : Number(isOperable(control) || control.role === 'columnheader'),
    say: chatter || whole ? 'all' : 'most',
    remark: chatter,
    threshold: chatter || whole || hasVerb ? undefined : THRESHOLD.wish,
  };
  const day = chatter ? undefined : clickDay(words, situation);
  if (day) return day;
  const found = locate(situation, query, (control, match) => {
    if (isField(control)) return focusOn(control, scene);
    if (toggles(control))
      return turn(control, isRefusal(words) === isRefusalLabel(control, words), scene);
    return activate(
      control,
      match,
      { verb: control.role === 'tab' ? 'open' : 'click', gesture: 'single' },
      situation,
    );
  });
  if (found.fit > 0) return found;
  return {
    ...found,
    sought: hasVerb ? undefined : found.sought,
    decision: refuse(`“${words}” is not a command, and nothing here has that name.`),
  };
}

const isRefusal = (text: string): boolean => wordsOf(text).some((word) => REFUSALS.has(word));

/** "Hide prices" turns "Hide prices" on, and "Show prices" off. */
const isRefusalLabel = ({ name }: Control, words: string): boolean =>
  isRefusal(words) && isRefusal(name);
