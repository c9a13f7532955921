import type { Hands } from '#contract';
import type { Settings } from '../settings.ts';
import { refused } from './refused.ts';

const OFF = 'Control is turned off in Settings, so Sayso only listens and answers.';

/** The same Surface, whose hands refuse while the `control` setting is off. */
export const whileAllowed = <Whole extends Hands>(surface: Whole, settings: Settings): Whole => ({
  ...surface,
  act: async (order, stop) => (settings.control ? surface.act(order, stop) : refused(OFF)),
});
