import type { Target } from '#vocabulary';
import { frameIdOf } from '../frame-api.ts';
import { Refusal } from '../refusal.ts';
import type { Ask } from './frames.ts';
import type { OpenTab } from './tabs.ts';
import { within } from './within.ts';

const INPUT_PATIENCE_MS = 4000;

/** A DevTools protocol method and its parameters. */
export type Command = [string, Record<string, unknown>];

/** Carries out one order on one tab, and knows whether any of it may have reached the page. */
export interface Hand {
  tab: OpenTab;
  /** A frame, which refuses if the page is not the one for which the order was given. */
  frame(of: Target | number): Ask;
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

  const sendAll = (commands: Command[]) => (): Promise<unknown> =>
    Promise.all(commands.map((command) => tab.devtools.send(...command)));

  return {
    tab,
    frame(of) {
      const frameId = typeof of === 'number' ? of : frameIdOf(of.id);
      // A child frame's token is part of its ids.
      return tab.frames.at(frameId, frameId === 0 ? token : undefined);
    },
    input: async (...commands) => void (await commit(sendAll(commands))),
    move: async (...commands) => void (await unlessStopped(sendAll(commands))),
    commit,
    retract: () => void (commits = 0),
    sent: () => commits > 0,
  };
}
