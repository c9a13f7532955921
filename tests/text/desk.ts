// The real planner, grounding, verdicts and kernel memory, on a screen that is only data.
import { marksOf, type Order } from '#contract';
import type { Control, Observation, TaskEvent } from '#vocabulary';
import { createGrounder } from '../../actors/grounding/index.ts';
import { plan } from '../../actors/planner/index.ts';
import { judge } from '../../actors/verifier/index.ts';
import { createRecollection } from '../../runtime/kernel/memory.ts';
import { type Request, requestOf } from '../../runtime/kernel/request.ts';
import { begin, evolve } from '../../runtime/kernel/task.ts';
import { screen, type Sketch } from '../support/screen.ts';

/** A field's text with "|" for its caret, or with its selection between "«" and "»". */
export function field(name: string, marked: string, more: Partial<Control> = {}): Sketch {
  const start = marked.search(/[|«]/);
  const end = marked.includes('»') ? marked.indexOf('»') - 1 : start;
  const caret = start < 0 ? {} : { focused: true, selection: [start, end] as [number, number] };
  return { is: `textbox ${name}`, value: marked.replace(/[|«»]/g, ''), ...caret, ...more };
}

export const notes = (marked: string, more: Partial<Control> = {}): Sketch =>
  field('Notes', marked, { multiline: true, ...more });

export function createDesk(...sketches: Sketch[]) {
  const observation: Observation = screen(...sketches);
  const recollection = createRecollection();
  const ground = createGrounder({ compare: async (_, phrases) => phrases.map(() => 0) });
  const control = (id: string): Control => observation.controls.find((each) => each.id === id)!;
  const orders: Order['action'][] = [];
  const events: TaskEvent[] = [];
  /** What the field makes of text that it is given. */
  const editor = { takes: (text: string): string | undefined => text };

  function focus(target: Control, selection: Control['selection']): void {
    for (const each of observation.controls) each.focused = each.selection = undefined;
    Object.assign(target, { focused: true, selection });
  }

  function act({ action }: Order): void {
    orders.push(action);
    const target = 'target' in action && action.target && control(action.target.id);
    if (!target) return;
    const { value = '' } = target;
    if (action.kind === 'select') focus(target, action.range);
    if (action.kind === 'click' && target.checked !== undefined) {
      const isRival = ({ role, parent }: Control) => role === 'radio' && parent === target.parent;
      if (target.role === 'radio')
        observation.controls.filter(isRival).forEach((each) => (each.checked = false));
      target.checked = !target.checked;
    }
    if (action.kind === 'choose')
      Object.assign(target, { chosen: action.options, value: action.options.join(', ') });
    if (action.kind === 'scroll') Object.assign(target.scroll!, { x: action.x, y: action.y });
    if (action.kind !== 'edit' && action.kind !== 'fill') return;
    const text = editor.takes(action.text);
    if (text === undefined || target.secure) return;
    const [start, end] = (action.kind === 'edit' && action.range) || [0, value.length];
    target.value = value.slice(0, start) + text + value.slice(end);
    focus(target, [start + text.length, start + text.length]);
  }

  async function answer(request: Request): Promise<TaskEvent[]> {
    const seen = { type: 'surface.observed', observation: structuredClone(observation) } as const;
    switch (request.to) {
      case 'journal':
        return [request.body];
      case 'look':
        return [seen];
      case 'plan':
        return plan({ ...request.body, memory: recollection.recall(0) });
      case 'ground':
        return ground(request.body);
      case 'act':
        act(request.body);
        return [{ type: 'action.delivered' }];
      case 'verify':
        return [seen, judge(request.body.expect, request.body.before, seen.observation)];
    }
  }

  async function say(text: string, spoken = false) {
    const type = spoken ? 'utterance.transcribed' : 'utterance.typed';
    const manner = {
      handsFree: false,
      dryRun: false,
      review: 'risky',
      today: '2030-05-06',
    } as const;
    let task = evolve(begin({ type, text, ...manner }), { type: 'task.started' });
    for (let request; (request = requestOf(task));) {
      const answers = await answer(request);
      events.push(...answers);
      task = answers.reduce(evolve, task);
    }
    recollection.learn(task, 0);
    return task.context.ending!;
  }

  return {
    observation,
    control,
    orders,
    events,
    editor,
    say,
    memory: () => recollection.recall(0),
    marks: () => marksOf(recollection.recall(0)),
    /** Says each in turn, and gives the last answer. */
    async tell(utterances: string[], spoken = false) {
      const endings = [];
      for (const text of utterances) endings.push(await say(text, spoken));
      return endings.at(-1)!;
    },
    /** A field's text, marked as `field` takes it. */
    marked(id = 'Notes'): string {
      const { value = '', selection } = control(id);
      if (!selection) return value;
      const [start, end] = selection;
      const middle = start === end ? '|' : `«${value.slice(start, end)}»`;
      return value.slice(0, start) + middle + value.slice(end);
    },
  };
}
