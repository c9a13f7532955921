import type { IntentOf } from '#vocabulary';
import * as page from '../intents/browser.ts';
import { scroll } from '../intents/scroll.ts';
import { toggle } from '../intents/toggle.ts';
import { absent, type Outcome } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { app, folder, running } from './apps.ts';
import * as own from './commands.ts';
import { snap, window } from './windows.ts';

type Grounder<Of> = (intent: Of, situation: Situation) => Outcome;

const bySurface =
  <Of>(inChrome: Grounder<Of>, inApp: Grounder<Of>): Grounder<Of> =>
  (intent, situation) =>
    (situation.observation.surface === 'desktop' ? inApp : inChrome)(intent, situation);

/** The desktop's own intents, and those of the browser as any other app understands them. */
export const DESKTOP_GROUNDERS = {
  app,
  window,
  snap,
  running,
  folder,
  contextMenu: own.contextMenu,
  create: bySurface(() => absent('Nothing here has that name.'), own.create),
  toggle: bySurface(toggle, own.toggle),
  history: bySurface(page.history, own.history),
  zoom: bySurface(page.zoom, own.zoom),
  tab: bySurface(page.tab, own.tab),
  newTab: bySurface<IntentOf<'newTab'>>(page.newTab, (_, situation) =>
    own.command(['new tab'], situation),
  ),
  find: bySurface(page.findText, () => absent('Say “click Find”, then type the words.')),
  // The user's default browser opens it.
  navigate: bySurface(page.navigate, (intent, situation) =>
    page.navigate({ ...intent, newTab: true }, situation),
  ),
  scroll: bySurface(scroll, (intent, situation) => {
    const unmeasured = !intent.target && !situation.scene.controls.some((each) => each.scroll);
    return (unmeasured ? own.pageKey : scroll)(intent, situation);
  }),
};
