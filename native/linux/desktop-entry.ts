import path from 'node:path';
import type { App } from '#vocabulary';

export interface DesktopEntry extends Omit<App, 'running'> {
  file: string;
  /** What its windows may call themselves, in lower case, the surest first. */
  windowNames: string[];
}

/** The registered categories that people say: "the browser", "the editor". */
const SPOKEN_CATEGORIES =
  /^(WebBrowser|TextEditor|FileManager|TerminalEmulator|Calculator|Email|Calendar|Spreadsheet|WordProcessor|Presentation)$/;

/** Reads a launcher, by the Desktop Entry Specification. Nothing, if menus would not show it. */
export function parseDesktopEntry(file: string, text: string): DesktopEntry | undefined {
  const keys = new Map<string, string>();
  let inside = false;
  for (const line of text.split('\n').map((each) => each.trim())) {
    if (line.startsWith('[')) inside = line === '[Desktop Entry]';
    const at = line.indexOf('=');
    if (inside && at > 0) keys.set(line.slice(0, at).trim(), line.slice(at + 1).trim());
  }
  const list = (key: string): string[] => keys.get(key)?.split(';') ?? [];

  const name = keys.get('Name');
  const hidden = keys.get('NoDisplay') === 'true' || keys.get('Hidden') === 'true';
  if (!name || hidden || keys.get('Type') !== 'Application') return undefined;

  const id = path.basename(file, '.desktop');
  const [program = '', ...rest] = keys.get('Exec')?.split(/\s+/) ?? [];
  // With arguments of its own, the program is shared: an interpreter, or one suite's launcher.
  const command = rest.every((word) => /^%|^--new-window$/.test(word))
    ? path.basename(program)
    : '';
  const categories = list('Categories')
    .filter((category) => SPOKEN_CATEGORIES.test(category))
    .map((category) => category.replace(/\B(?=[A-Z])/g, ' '));
  const aliases = [keys.get('GenericName') ?? '', ...categories, command];
  return {
    id,
    file,
    name,
    aliases: [...new Set(aliases.filter(Boolean))],
    windowNames: [keys.get('StartupWMClass') ?? '', id, command].map((each) => each.toLowerCase()),
  };
}
