import { concatMap, distinctUntilChanged, timer } from 'rxjs';
import { openPlatform } from '../../native/open-platform.ts';
import type { DesktopApi, DesktopNotice } from '../../native/surface/api.ts';
import { createDesktop } from '../../native/surface/desktop.ts';
import { serveParent } from '../processes/serve-parent.ts';

/** Permission can be given or taken away at any time, and nothing announces it. */
const ACCESS_POLL_MS = 2000;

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
  return createDesktop(platform);
});
