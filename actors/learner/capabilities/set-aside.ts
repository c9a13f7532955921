import { parseDocument } from 'yaml';

export interface Problem {
  line: number;
  message: string;
}

/**
 * Blanks out each entry that is not valid YAML by itself, and keeps every other line in its place.
 * Left in, an open quote or a stray tab would take the entries after it along.
 */
export function setAsideBroken(source: string): { rest: string; problems: Problem[] } {
  const lines = source.split('\n');
  const dash = /^ *- /m.exec(source)?.[0];
  const problems: Problem[] = [];
  const isBoundary = (line: string): boolean =>
    line.startsWith(dash!) || /^(capabilities|hide|\$schema):/.test(line);

  for (let start = 0; dash && start < lines.length; start++) {
    if (!lines[start]!.startsWith(dash)) continue;
    let end = start + 1;
    while (end < lines.length && !isBoundary(lines[end]!)) end++;
    const entry = lines.slice(start, end).join('\n');
    const [error] = parseDocument(entry, { prettyErrors: false }).errors;
    if (!error) continue;
    const line = start + entry.trimEnd().slice(0, error.pos[0]).split('\n').length;
    const isTabbed = /^ *\t/.test(lines[line - 1]!);
    problems.push({
      line,
      message: isTabbed ? 'Tabs cannot indent: use spaces.' : `${error.message}.`,
    });
    lines.fill('', start, end);
  }
  return { rest: lines.join('\n'), problems };
}
