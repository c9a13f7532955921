import { stale } from '../refusal.ts';
import type { Hand } from './hand.ts';

/**
 * Sends input while the frames guard their target, then asks them whether it was swallowed. A frame
 * that does not answer has been left or frozen by that very input.
 */
export async function guarded(
  hand: Hand,
  frameIds: number[],
  send: () => Promise<void>,
): Promise<void> {
  const settle = (): Promise<PromiseSettledResult<boolean>[]> =>
    Promise.allSettled(frameIds.map((id) => hand.frame(id)('settle')));
  await send().catch((error: unknown) => {
    void settle();
    throw error;
  });
  if (hand.tab.devtools.dialog()) return void settle();

  const reports = (await hand.tab.devtools.unlessDialog(settle())) ?? [];
  if (reports.some((report) => report.status === 'fulfilled' && report.value)) {
    hand.retract();
    throw stale('The page moved just then.');
  }
}
