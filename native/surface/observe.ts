import { type Look, wordsOf } from '#contract';
import type { App, Observation, Window } from '#vocabulary';
import type { Survey } from './api.ts';
import { around } from './boxes.ts';
import { listFolders } from './folders.ts';
import type { Platform } from './platform.ts';
import { mentionedIn, shortlist } from './shortlist.ts';
import type { Sight } from './sight.ts';

const LANGUAGE = Intl.DateTimeFormat().resolvedOptions().locale;

type Content = Pick<Observation, 'controls' | 'partial' | 'busy' | 'unreadable'>;

export async function observe(look: Look, platform: Platform, sight: Sight): Promise<Observation> {
  let absence = 'No window is in front.';
  // Another app can still be brought up when the one in front hangs.
  const front = await platform.windows
    .front()
    .catch(() => void (absence = 'The app in front is not responding.'));
  const blank = (unreadable: string): Content => {
    const box = front?.box ?? around(platform.windows.displays());
    return { controls: [{ id: 'page', role: 'page', name: front?.title ?? '', box }], unreadable };
  };
  const content = front
    ? await readContent(front, look, sight).catch((error: Error) => blank(error.message))
    : blank(absence);
  return {
    surface: 'desktop',
    document: sight.documentOf(front),
    title: front?.title ?? '',
    language: LANGUAGE,
    ...content,
    ...(look.reach !== 'named' && (await survey(platform))),
  };
}

async function readContent(window: Window, look: Look, sight: Sight): Promise<Content> {
  const scope = {
    thorough: look.reach !== 'named',
    words: look.words,
    wanted: mentionedIn(look.words),
    keep: new Set(look.include.flatMap(sight.wayTo)),
    only: false,
  };
  const recent = look.mayReuse ? await sight.recent(window, scope) : undefined;
  const { sightings, partial, ...state } = recent ?? (await sight.read(window, scope));
  const controls = shortlist(sightings, scope);
  return { ...state, controls, partial: partial || controls.length < sightings.length };
}

export async function survey({ windows, apps }: Platform): Promise<Survey> {
  const [open, installed, folders] = await Promise.all([
    windows.list(),
    apps.installed(),
    listFolders(),
  ]);
  return {
    windows: open,
    apps: appsOf(installed, open, apps.running?.()),
    displays: windows.displays(),
    folders,
  };
}

/** An app that has a window is listed even if it was never installed. */
function appsOf(
  installed: Omit<App, 'running'>[],
  windows: Window[],
  others: string[] = [],
): App[] {
  const running = new Set(windows.map(({ app }) => app));
  const strays = running.difference(new Set(installed.map(({ id }) => id)));
  return [
    ...installed,
    ...[...strays].map((id) => ({ id, name: wordsOf(id).join(' '), aliases: [] })),
  ].map((app) => ({ ...app, running: running.has(app.id) || others.includes(app.id) }));
}
