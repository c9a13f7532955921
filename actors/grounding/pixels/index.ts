import type { Control, Intent } from '#vocabulary';
import { activate } from '../intents/click.ts';
import { absent, answer, FIT, type Outcome, outcome } from '../outcome.ts';
import { covers } from '../scene/geometry.ts';
import type { Situation } from '../situation.ts';
import { locateLabel } from './label.ts';

const MOST_LISTED = 30;

const asksWhatIsThere = (intent: Intent): boolean =>
  intent.kind === 'list' && intent.target === 'controls';

/** Whether pixels may add to what the tree gave. Chatter never leads to a photograph. */
export function needsPixels({ fit }: Outcome, { observation, reach, step }: Situation): boolean {
  if (!observation.hasPixels || reach === 'desktop') return false;
  const [first] = step.readings;
  if (fit > 0) return first !== undefined && asksWhatIsThere(first);
  const isName = first?.kind === 'loose' && !first.chatter;
  return isName || step.readings.some(({ kind }) => kind === 'click');
}

/** What one reading comes to among labels that were made out in pixels. */
export function groundOnPixels(intent: Intent, situation: Situation): Outcome {
  if (asksWhatIsThere(intent)) return outcome(FIT.certain, answer(describe(situation)));
  if (intent.kind !== 'click' && (intent.kind !== 'loose' || intent.chatter))
    return absent(`Nothing here fits “${situation.step.said}”.`);
  const isClick = intent.kind === 'click';
  const wish = isClick ? { words: intent.target } : { words: intent.words, say: 'most' as const };
  const gesture = isClick ? intent.gesture : 'single';
  return locateLabel(situation, wish, (control, match) =>
    activate(control, match, { verb: 'click', gesture }, situation),
  );
}

function describe({ scene: { controls }, observation: { title, unreadable } }: Situation): string {
  const read = controls.filter(({ role }) => role === 'clickable');
  // Stacked lines come both joined and apart. They are told joined where they read on.
  const isDouble = (label: Control): boolean =>
    read.some(
      (other) =>
        other !== label &&
        ((label.unsure && covers(other.box, label.box)) ||
          (!other.unsure && covers(label.box, other.box))),
    );
  const sentence = (opening: string, named: Control[]): string | undefined => {
    const names = [...new Set(named.map(({ name }) => name))];
    const more = names.length > MOST_LISTED ? `, and ${names.length - MOST_LISTED} more` : '';
    return names[0] && `${opening}: ${names.slice(0, MOST_LISTED).join(', ')}${more}.`;
  };
  const parts = [
    sentence(
      `The controls of “${title}”`,
      controls.filter(({ role }) => role === 'text'),
    ),
    unreadable ??
      sentence(
        'Read from the screen',
        read.filter((label) => !isDouble(label)),
      ),
  ];
  return parts.filter(Boolean).join(' ') || `“${title}” shows no controls and no text.`;
}
