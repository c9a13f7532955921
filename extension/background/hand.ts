import type { Target } from '#vocabulary';
import { type Command, frameIdOf } from '../frame-api.ts';
import type { Point } from '../geometry.ts';
import { Refusal } from '../refusal.ts';
import { isBarred } from './devtools.ts';
import type { Ask } from './frames.ts';
import type { OpenTab } from './tabs.ts';
import { within } from './within.ts';

const INPUT_PATIENCE_MS = 4000;

/** Carries out one order on one tab, and knows whether any of it may have reached the page. */
export interface Hand {
  tab: OpenTab;
  /** A frame, which refuses if the page is not the one for which the order was given. */
  frame(of: Target | number): Ask;
  /** The frame of the last target, and where it lies in the top one. */
  aimed: { frameId: number; origin: Point };
  /** Sends commands back to back, so that Stop cannot come between a press and its release. */
  input(...commands: Command[]): Promise<void>;
  /** Moves the pointer, which commits to nothing. */
  move(...commands: Command[]): Promise<void>;
  /** Anything else that changes the page or the browser. */
  commit<Result>(change: () => Promise<Result>): Promise<Result | undefined>;
  /** Takes back the claim that input was sent: the page is known not to have had it. */
  retract(): void;
  sent(): boolean;
}

export function createHand(tab: OpenTab, token: string, stop: AbortSignal): Hand {
  const aimed = { frameId: 0, origin: { x: 0, y: 0 } };
  let commits = 0;

  async function unlessStopped<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    if (stop.aborted) throw new Refusal('Stopped.');
    // Input that opens a dialog is not acknowledged until the dialog closes.
    const done = tab.devtools.unlessDialog(work());
    return within(INPUT_PATIENCE_MS, 'The page did not acknowledge the input.', done);
  }

  const commit: Hand['commit'] = (change) =>
    unlessStopped(async () => {
      commits++;
      return change().catch((error: unknown) => {
        if (error instanceof Refusal) commits--;
        throw error;
      });
    });

  const sendAll = (commands: Command[]) => async (): Promise<void> => {
    const sent = await Promise.allSettled(commands.map((command) => tab.devtools.send(...command)));
    const faults = sent.flatMap((each) =>
      each.status === 'rejected' ? [each.reason as Error] : [],
    );
    if (faults.length === 0) return;
    if (faults.length < commands.length || !faults.every(isBarred)) throw faults[0];
    await frame(aimed.frameId)('imitate', { commands, origin: aimed.origin });
  };

  function frame(of: Target | number): Ask {
    const frameId = typeof of === 'number' ? of : frameIdOf(of.id);
    if (typeof of !== 'number') aimed.frameId = frameId;
    // A child frame's token is part of its ids.
    return tab.frames.at(frameId, frameId === 0 ? token : undefined);
  }

  return {
    tab,
    frame,
    aimed,
    input: async (...commands) => void (await commit(sendAll(commands))),
    move: async (...commands) => void (await unlessStopped(sendAll(commands))),
    commit,
    retract: () => void (commits = 0),
    sent: () => commits > 0,
  };
}
