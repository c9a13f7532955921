import type { JournalReader } from '../../../journal/reader.ts';
import type { Context } from '../../context.ts';
import type { Running } from '../../runtime-api.ts';
import type { Api } from '../api.ts';

/** What the interface's endpoints speak for. They are served while the runtime is still starting. */
export interface Parts extends Omit<Context, 'bus'> {
  api: Api;
  journal: JournalReader;
  ready: Promise<Running>;
}
