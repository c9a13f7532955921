import { constants, setPriority } from 'node:os';
import { openReader } from '../../journal/reader.ts';
import { keepHeapSmall } from '../cli/small-heap.ts';
import { findHome } from '../home.ts';
import { serveParent } from '../processes/serve-parent.ts';
import { type Archive, createArchive } from './archive.ts';

keepHeapSmall();
// Looking through history must never hold up a command.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

await serveParent<Archive>(async () => {
  const journal = await openReader(findHome(process.argv[2]));
  if (!journal) throw new Error('There is no journal.');
  return createArchive(journal);
});
