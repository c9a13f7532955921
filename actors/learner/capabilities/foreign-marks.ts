import type { Problem } from './set-aside.ts';

/** These come with text from a chat, a web page or an editor's own kind of JSON. */
const MARKS = [
  { mark: /^(```|~~~)/, message: 'This line is a Markdown fence: remove it, and the closing one.' },
  { mark: /^\s*\/\/|[,{}[\]"]\s+\/\/ /, message: 'A comment begins with "#", not "//".' },
];

/** What YAML says of such a mark does not name it, so a file with mistakes is told of it first. */
export function withCause(problems: Problem[], source: string): Problem[] {
  if (problems.length === 0) return problems;
  const lines = source.split('\n');
  const causes = MARKS.map(({ mark, message }) => ({
    line: lines.findIndex((text) => mark.test(text)) + 1,
    message,
  })).filter(({ line }) => line > 0);
  return [...causes, ...problems.filter(({ line }) => !causes.some((each) => each.line === line))];
}
