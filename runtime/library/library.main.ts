import { constants, getPriority, setPriority } from 'node:os';
import type { Read } from '#contract';
import type { KeyPlace } from '../../journal/master-key.ts';
import { createHealth } from '../health.ts';
import { findHome } from '../home.ts';
import { openLog } from '../log.ts';
import { childOnDemand } from '../processes/on-demand.ts';
import { serveParent } from '../processes/serve-parent.ts';
import type { LibraryChild, LibraryNotice } from './library-child.ts';
import { openLibrary } from './open-library.ts';

const [root, keyPlace] = process.argv.slice(2) as [string, KeyPlace];
const home = findHome(root);

// Commands come first. The model's threads and the reader inherit this.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

/** Files are parsed where there are no keys, and where one that hangs or swells harms nothing. */
const reader = childOnDemand<{ read: Read }>(
  { health: createHealth(), log: openLog(home) },
  {
    name: 'reader',
    env: { NODE_OPTIONS: '--max-old-space-size=2048' },
    hungAfterMs: 120_000,
    idleMs: 10_000,
  },
);

const read: Read = (unread) =>
  reader.call('read', unread).catch((cause: Error) => {
    if (reader.running()) throw cause;
    throw new Error('It is too large or too tangled to read in 2 minutes and 2 GB.', { cause });
  });

await serveParent<LibraryChild, LibraryNotice>((notify) =>
  openLibrary({ home, keyPlace, read, notify }),
);
