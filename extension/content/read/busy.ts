import type { Page } from '../page.ts';

const MOVES = /transform|translate|scale|opacity|height|width|top|left|right|bottom|margin|grid/i;
/** An animation that is longer than this is a decoration, not a change of state. */
const LONGEST_MS = 2000;
const MOST_ROOTS = 300;

/** A finite animation that is moving or fading something now. */
export function isTransition({ playState, effect }: Animation): boolean {
  if (playState !== 'running' || !(effect instanceof KeyframeEffect)) return false;
  if (!(Number(effect.getComputedTiming().endTime) <= LONGEST_MS)) return false;
  const properties = effect.getKeyframes().flatMap(Object.keys);
  return (
    !effect.pseudoElement && properties.some((name) => MOVES.test(name) && !/color/i.test(name))
  );
}

export function isBusy({ index }: Page): boolean {
  if (document.readyState === 'loading') return true;
  const roots = [document, ...index.shadowRoots.values().take(MOST_ROOTS)];
  // Ripples and sliding thumbs change nothing that can be read; a fading backdrop does.
  const matters = ({ effect }: Animation): boolean => {
    const { target } = effect as KeyframeEffect;
    return (
      target !== null &&
      (target.textContent.trim() !== '' ||
        target.querySelector('slot') !== null ||
        target.clientHeight > innerHeight / 2)
    );
  };
  return roots.some((root) =>
    root.getAnimations().some((each) => isTransition(each) && matters(each)),
  );
}
