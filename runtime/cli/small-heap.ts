import { setFlagsFromString } from 'node:v8';

/**
 * V8 sizes its heap for throughput: with 25 MB live, the runtime grew past 300 MB. It runs all day
 * beside the user's work, so it collects sooner instead. Call this before loading much code.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
}
