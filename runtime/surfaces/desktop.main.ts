import { concatMap, distinctUntilChanged, timer } from 'rxjs';
import { openPlatform } from '../../native/open-platform.ts';
import type { DesktopApi, DesktopNotice } from '../../native/surface/api.ts';
import { createDesktop } from '../../native/surface/desktop.ts';
import { serveParent } from '../processes/serve-parent.ts';

/** Permission can be given or taken away at any time, and nothing announces it. */
const ACCESS_POLL_MS = 2000;

/** On macOS, xa11y keeps every element it has read. Only a new process gets that memory back. */
const RECYCLE = { bytes: 400 * 2 ** 20, idleMs: 90_000 };

const idle = setTimeout(() => {
  if (process.memoryUsage.rss() > RECYCLE.bytes) process.exit(0);
}, RECYCLE.idleMs);

await serveParent<DesktopApi, DesktopNotice>(async (notify) => {
  // If the desktop goes away, the runtime starts this process again.
  const platform = await openPlatform(() => process.exit(1));
  notify({ obstruction: await platform.obstruction() });
  timer(ACCESS_POLL_MS, ACCESS_POLL_MS)
    .pipe(
      concatMap(() => platform.obstruction()),
      distinctUntilChanged((a, b) => a?.problem === b?.problem),
    )
    .subscribe((obstruction) => notify({ obstruction }));
  const desktop = createDesktop(platform);
  return {
    ...desktop,
    observe(look) {
      idle.refresh();
      return desktop.observe(look);
    },
  };
});
