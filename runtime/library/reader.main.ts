import type { Read } from '#contract';
import { read } from '../../actors/library/formats/read.ts';
import { serveParent } from '../processes/serve-parent.ts';

await serveParent<{ read: Read }>(() => ({ read }));
