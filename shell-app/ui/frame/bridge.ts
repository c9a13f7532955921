import type { Bridge } from '../../bridge.ts';

export const bridge = (window as { frame?: Bridge }).frame;
