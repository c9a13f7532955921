import type { App, IntentOf, Window } from '#vocabulary';
import { MARGIN } from '../finding/find.ts';
import { pick } from '../finding/pick.ts';
import {
  absent,
  answer,
  bestOf,
  type Decision,
  FIT,
  make,
  type Outcome,
  outcome,
  refuse,
  satisfied,
} from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { type Survey, surveying } from './survey.ts';
import { changing, pickWindow } from './windows.ts';

/** What people call the kinds of app that a catalogue names in full. */
const EVERYDAY = new Map([
  ['web browser', 'browser'],
  ['text editor', 'editor'],
  ['terminal emulator', 'terminal'],
  ['file manager', 'files'],
  ['email', 'mail'],
]);

/** "The file menu" is not the file manager. */
const PART_OF_A_WINDOW = / (menu|tab|button|link)$/i;
const ACTIVITY = /^start \w+ing\b/i;

export function app({ go, which, certain }: IntentOf<'app'>, situation: Situation): Outcome {
  if (!certain && PART_OF_A_WINDOW.test(which ?? '')) return absent(`“${which}” is not an app.`);
  return surveying(situation, certain, (survey) => {
    const { windows, apps } = survey;
    const use = (chosen: App, named: boolean): Decision =>
      go === 'quit' ? quitting(chosen, named) : opening(chosen, windows);
    if (!which) {
      const front = apps.find(({ id }) => id === windows.find(({ active }) => active)?.app);
      return outcome(FIT.certain, front ? use(front, true) : refuse('No app is in front.'));
    }

    const among = (some: App[]): Outcome =>
      pick(situation, { words: which, items: some.map(itemOf), noun: 'app' }, use);
    const [running, any] = [among(apps.filter((each) => each.running)), among(apps)];
    // Of two browsers, the one that is running is meant.
    const enough = go === 'open' ? any.fit - MARGIN : Math.min(any.fit - MARGIN, FIT.fair);
    const found = running.fit > 0 && running.fit >= enough ? running : any;
    // "Go to settings" starts no program that merely has the word in its name.
    const isSure = certain || found.fit >= FIT.fair || go !== 'switch' || found === running;
    // "Start recording" is something to do, though an app may list it among its keywords.
    if (!certain && ACTIVITY.test(situation.step.said) && found.fit < 1)
      return absent(`Nothing here starts ${which}.`);
    const byTitle = go === 'switch' ? [titled(which, survey, situation)] : [];
    const best = bestOf([...(isSure ? [found] : []), ...byTitle]);
    if (best?.fit) return best;
    // Some fit, so that "quit Photoshop" is never taken to mean the Quit of the app in front.
    const guards = go === 'quit' && situation.observation.surface === 'desktop';
    return outcome(guards ? FIT.meaning : 0, refuse(`There is no app that fits “${which}”.`));
  });
}

const itemOf = (each: App) => ({
  ...each,
  key: each.id,
  label: each.name,
  hints: each.aliases.flatMap((alias) => [alias, EVERYDAY.get(alias.toLowerCase()) ?? []].flat()),
});

function titled(which: string, survey: Survey, situation: Situation): Outcome {
  const others = survey.windows.filter(({ active }) => !active);
  const found = pickWindow(which, { ...survey, windows: others }, situation, (window) =>
    changing(window, 'focus'),
  );
  // An app's own name takes its latest window, with no question about the others.
  return { ...found, fit: found.fit * FIT.likely };
}

function opening({ id, name, running }: App, windows: Window[]): Decision {
  if (windows.some(({ app, active }) => app === id && active)) {
    return satisfied(`${name} is already in front.`);
  }
  return make({
    purpose: 'finish',
    action: { kind: 'app', go: 'open', app: id },
    expect: { kind: 'app', app: id, is: 'active' },
    summary: `${running ? 'switch to' : 'open'} ${name}`,
  });
}

function quitting({ id, name, running }: App, named: boolean): Decision {
  if (!running) return refuse(`${name} is not running.`);
  return make({
    purpose: 'finish',
    action: { kind: 'app', go: 'quit', app: id },
    expect: { kind: 'app', app: id, is: 'closed' },
    summary: `quit ${name}`,
    risk: named ? 'named' : 'inferred',
  });
}

export const running = ({ what }: IntentOf<'running'>, situation: Situation): Outcome =>
  surveying(situation, true, ({ apps, windows }) => {
    const names =
      what === 'apps'
        ? apps.filter((each) => each.running).map(({ name }) => name)
        : windows.map(({ title }) => `“${title}”`);
    const list = new Intl.ListFormat('en-GB').format(names);
    return outcome(FIT.certain, answer(list ? `Open: ${list}.` : 'Nothing is open.'));
  });

export const folder = ({ which, certain }: IntentOf<'folder'>, situation: Situation): Outcome =>
  // "The Sent folder" of a mail app is in that app, so a folder never outranks what is on screen.
  surveying(situation, false, ({ folders }) => {
    const items = folders.map(({ name, url }) => ({ key: url, label: name }));
    const words = which.replace(/^my /i, '');
    const found = pick(situation, { words, items, noun: 'folder' }, ({ key, label }) =>
      make({
        purpose: 'finish',
        action: { kind: 'folder', url: key },
        expect: { kind: 'titled', text: label },
        summary: `open the folder “${label}”`,
      }),
    );
    // "Go home" is seldom about the folder.
    const isMeant = certain || (found.fit >= 1 && /^open\b/i.test(situation.step.said));
    return isMeant
      ? { ...found, fit: found.fit * FIT.fair }
      : absent(`There is no folder “${which}”.`);
  });
