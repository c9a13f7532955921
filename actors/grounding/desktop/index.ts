import type { IntentOf } from '#vocabulary';
import * as page from '../intents/browser.ts';
import { click } from '../intents/click.ts';
import { dismiss } from '../intents/dismiss.ts';
import { clear } from '../intents/field-text.ts';
import { search } from '../intents/keys.ts';
import { read } from '../intents/questions.ts';
import { scroll } from '../intents/scroll.ts';
import { set } from '../intents/set.ts';
import { sort } from '../intents/sort.ts';
import { expand, toggle } from '../intents/toggle.ts';
import { absent, type Outcome } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { edit } from '../text/edit.ts';
import { type } from '../text/type.ts';
import { undo } from '../undo/undo.ts';
import { app, folder, running } from './apps.ts';
import * as own from './commands.ts';
import * as formatting from './formatting.ts';
import * as items from './items.ts';
import * as mainText from './main-text.ts';
import { command } from './own-command.ts';
import { clearCell, stepInSheet } from './sheet.ts';
import * as standard from './standard.ts';
import { snap, window } from './windows.ts';

type Grounder<Of> = (intent: Of, situation: Situation) => Outcome;

const bySurface =
  <Of>(inChrome: Grounder<Of>, inApp: Grounder<Of>): Grounder<Of> =>
  (intent, situation) =>
    (situation.observation.surface === 'desktop' ? inApp : inChrome)(intent, situation);

/** The desktop's own intents, and those that an app understands otherwise than a page does. */
export const DESKTOP_GROUNDERS = {
  app,
  window,
  snap,
  running,
  folder,
  contextMenu: own.contextMenu,
  create: bySurface(() => absent('Nothing here has that name.'), own.create),
  command: bySurface(() => absent('Nothing here has that name.'), standard.standard),
  click: bySurface(click, items.click),
  set: bySurface(set, formatting.set),
  type: bySurface(type, formatting.type),
  edit: bySurface(edit, formatting.edit),
  clear: bySurface(
    clear,
    (intent, situation) => clearCell(intent.target, situation) ?? clear(intent, situation),
  ),
  dismiss: bySurface(dismiss, standard.dismiss),
  expand: bySurface(expand, standard.expand),
  search: bySurface(search, standard.search),
  sort: bySurface(sort, standard.sort),
  read: bySurface(read, mainText.read),
  undo: bySurface(undo, standard.undo),
  toggle: bySurface(toggle, own.toggle),
  history: bySurface(page.history, own.history),
  zoom: bySurface(page.zoom, own.zoom),
  tab: bySurface(page.tab, own.tab),
  newTab: bySurface<IntentOf<'newTab'>>(page.newTab, (_, situation) =>
    command(['new tab', 'open tab'], situation),
  ),
  find: bySurface(page.findText, ({ text }, situation) => standard.find(text, situation)),
  // The user's default browser opens it.
  navigate: bySurface(page.navigate, (intent, situation) =>
    page.navigate({ ...intent, newTab: true }, situation),
  ),
  scroll: bySurface(scroll, scrollInApp),
};

function scrollInApp(intent: IntentOf<'scroll'>, situation: Situation): Outcome {
  const { target, direction, by } = intent;
  const isToEdge = by === 'end' && (direction === 'up' || direction === 'down');
  const inDocument = isToEdge && (!target || /\b(document|page|text|letter|file)$/i.test(target));
  const unmeasured = !target && !situation.scene.controls.some((each) => each.scroll);
  return (
    (inDocument
      ? formatting.toEdge(direction === 'up' ? 'start' : 'end', situation)
      : stepInSheet(intent, situation)) ?? (unmeasured ? own.pageKey : scroll)(intent, situation)
  );
}
