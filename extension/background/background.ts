import { createChrome } from './chrome.ts';
import { serveRuntime } from './serve-runtime.ts';

// Chrome starts a service worker at launch only if it listens for that.
chrome.runtime.onStartup.addListener(() => undefined);

serveRuntime(createChrome());
