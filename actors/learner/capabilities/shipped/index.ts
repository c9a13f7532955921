import type { CapabilityEntry } from '../capability.ts';
import { EVERYDAY } from './everyday.ts';
import { MEDIA } from './media.ts';
import { OBS } from './obs.ts';
import { VIDEO } from './video.ts';

/** In the form of the user's own file, and checked as its entries are. */
export const SHIPPED: CapabilityEntry[] = [...MEDIA, ...EVERYDAY, ...OBS, ...VIDEO];
