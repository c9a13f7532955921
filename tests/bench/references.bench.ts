// Grounds people's descriptions of controls on Android screens (UIBert RefExp, CC BY 4.0).
// Usage: npm run bench references DATA-FOLDER [--list]
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { targetOf } from '#contract';
import { type Box, type Control, Role } from '#vocabulary';
import { realMeaning } from '../support/meaning.ts';
import { decide, screen } from '../support/screen.ts';

interface Node {
  role: string;
  name: string;
  description?: string;
  id: string;
  /** Left, top, right and bottom, as fractions of the screen. */
  box: Box;
}

const [WIDTH, HEIGHT] = [400, 700];

function controlOf({ role, name, description, id, box }: Node, index: number): Control {
  const [left, top, right, bottom] = box;

  return {
    id: String(index),
    parent: '',
    role: Role.safeParse(role).data ?? (name ? 'text' : 'group'),
    name,
    // A view's resource name is much like the class name of an icon.
    hints: [description ?? '', id.replaceAll('_', ' ')].filter(Boolean),
    box: [left * WIDTH, top * HEIGHT, (right - left) * WIDTH, (bottom - top) * HEIGHT],
  };
}

const [folder, list] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder that holds grounding/uibert-refexp.jsonl.');
const lines = readFileSync(path.join(folder, 'grounding/uibert-refexp.jsonl'), 'utf8');
const meaning = await realMeaning();
const counts = { right: 0, abstained: 0, hovered: 0, wrong: 0 };

for (const line of lines.trim().split('\n')) {
  const { command, candidates, answer } = JSON.parse(line);
  const observation = screen();
  observation.controls.push(...candidates.map(controlOf));
  const decision = await decide(command, observation, { meaning });
  const move = decision.type === 'target.resolved' ? decision.move : undefined;
  // A guess waits for "confirm", and so is no action.
  const chosen = move && move.risk !== 'guessed' ? targetOf(move.action)?.id : undefined;
  const settled = !chosen ? 'abstained' : chosen === String(answer) ? 'right' : 'wrong';
  // A hover looks for what may appear, which a still screen cannot show.
  const verdict = move?.purpose === 'open' && move.action.kind === 'hover' ? 'hovered' : settled;
  counts[verdict]++;
  if (list && verdict !== 'right') {
    const [meant, taken] = [answer, chosen].map((at) => JSON.stringify(candidates[at]));
    console.log(verdict, `“${command}”`, meant, taken ?? decision.type);
  }
}
console.log(counts);
