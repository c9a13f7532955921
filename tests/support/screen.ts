// Builds observations from short descriptions, and plans and grounds words on them.
import type { Meaning } from '#contract';
import type { Control, Move, Observation, Role, Step, TaskEvent } from '#vocabulary';
import { createGrounder } from '../../actors/grounding/index.ts';
import { plan } from '../../actors/planner/index.ts';

/** "button Save", or the same with more properties and children. */
export type Sketch = string | ({ is: string; has?: Sketch[] } & Partial<Control>);

const DEFAULTS: Partial<Record<Role, Partial<Control>>> = {
  textbox: { editable: true, value: '' },
  checkbox: { checked: false },
  switch: { checked: false },
  radio: { checked: false },
};

/** Each control gets a line of its own, unless it is in a row. Its id is its path of names. */
export function screen(...sketches: Sketch[]): Observation {
  const controls: Control[] = [{ id: '', role: 'page', name: 'Page', box: [0, 0, 1280, 800] }];
  let line = 0;
  function add(sketch: Sketch, parent: Control, column: number): void {
    const { is, has = [], ...more } = typeof sketch === 'string' ? { is: sketch } : sketch;
    const [role, ...words] = is.split(' ') as [Role, ...string[]];
    const name = words.join(' ');
    const inRow = parent.role === 'row';
    const path = [parent.id, name || role].filter(Boolean).join(' > ');
    const id = controls.some((other) => other.id === path) ? `${path} ${controls.length}` : path;
    const box: Control['box'] = [inRow ? column * 200 : 0, (inRow ? line : ++line) * 100, 180, 30];
    const control = { id, parent: parent.id, role, name, box, ...DEFAULTS[role], ...more };
    controls.push(control);
    has.forEach((child, index) => add(child, control, index));
  }
  for (const sketch of sketches) add(sketch, controls[0]!, 0);
  return { surface: 'browser', document: 'one', title: 'Page', language: 'en-US', controls };
}

export const row = (name: string, ...has: Sketch[]): Sketch => ({
  is: `row ${name}`,
  has: [`cell ${name}`, ...has],
});

const NO_MEANING: Meaning = { compare: async (_, phrases) => phrases.map(() => 0) };

interface Circumstances {
  meaning?: Meaning;
  trail?: Move[];
  it?: string;
  shownAtFirst?: string[];
}

export async function ground(
  step: Step,
  observation: Observation,
  { meaning = NO_MEANING, trail = [], it, shownAtFirst }: Circumstances = {},
): Promise<TaskEvent[]> {
  const request = {
    step,
    observation,
    trail,
    it,
    shownAtFirst,
    spoken: false,
    today: '2030-05-06',
  };
  return createGrounder(meaning)({ ...request, reach: 'everything' });
}

/** What the first step of an utterance comes to. */
export async function decide(
  text: string,
  observation: Observation,
  circumstances?: Circumstances,
): Promise<TaskEvent> {
  const planned = plan({ text, spoken: false, observation, memory: {} }).at(-1)!;
  if (planned.type !== 'plan.proposed') return planned;
  return (await ground(planned.steps[0]!, observation, circumstances)).at(-1)!;
}

/** A decision in a few words: "click Billing > Save", "fill City = Oslo", "ask", "refuse". */
export function brief(decision: TaskEvent): string {
  if (decision.type === 'target.ambiguous') return 'ask';
  if (decision.type === 'target.satisfied') return 'already';
  if (decision.type === 'question.answered') return 'answer';
  if (decision.type !== 'target.resolved') return 'refuse';
  const { action } = decision.move;
  const fields: Record<string, unknown> = action;
  const keys =
    action.kind === 'press' && action.chords.map((c) => [...c.modifiers, c.key].join('+'));
  const value =
    keys || (fields.text ?? fields.value ?? fields.options ?? fields.url ?? fields.go ?? fields.y);
  const target = 'target' in action ? action.target?.id : undefined;
  return [action.kind, target, value !== undefined && `= ${value}`]
    .filter(Boolean)
    .join(' ')
    .trim();
}
