import { serveFrame } from './serve-frame.ts';

// The background injects this again if a frame does not answer in time, and two copies would both
// act. A copy that was left by an earlier load of the extension has lost its runtime.
const world = globalThis as { saysoIsAlive?: () => boolean };
if (!world.saysoIsAlive?.()) {
  const { runtime } = chrome;
  world.saysoIsAlive = () => runtime.id !== undefined;
  serveFrame();
}
