// The built product, on a GTK and a Qt text view. Each case is judged by the file that the app saves.
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Case } from '../desktop/apps/case.ts';
import { startExaminer } from '../desktop/apps/examiner.ts';
import { featherpad, mousepad } from '../desktop/apps/programs.ts';
import { until } from '../support/product.ts';

const editing = (app: string[]): Case => ({
  apps: [app],
  files: { 'note.txt': 'We meet 😀 on Friday.\nBring a plan by Friday' },
  say: [
    'go to the end',
    'type full stop new line thanks comma Zoë',
    'type and Anna',
    'scratch that',
    'replace Friday with Monday',
    '2',
    'delete the first line',
    'undo that',
    'insert final before plan',
    'make meet upper case',
    'save',
  ],
  check: ({ file }) =>
    file('note.txt')?.trimEnd() ===
    'We MEET 😀 on Friday.\nBring a final plan by Monday.\nThanks, Zoë',
});

let examiner;
beforeAll(async () => void (examiner = await startExaminer()));
afterAll(() => examiner.close());

test.each([
  ['Mousepad', mousepad('note.txt')],
  ['FeatherPad', featherpad('note.txt')],
])('dictating and editing in %s', async (_, app) => {
  const { grade, results } = await examiner.examine(editing(app));
  expect(grade, JSON.stringify(results)).toBe('right');
});

test('numbers, the grid and undoing a window move', async () => {
  const { desktop, product } = examiner;
  const { grade, results } = await examiner.examine({
    apps: [mousepad()],
    say: ['show numbers'],
    check: () => true,
  });
  expect(grade, JSON.stringify(results)).toBe('right');
  expect((await product.status()).mode).toBe('numbers');
  const geometry = () => desktop.run('xdotool', 'getactivewindow', 'getwindowgeometry');
  const before = geometry();
  for (const words of [
    '1',
    'press escape',
    'hide numbers',
    'snap this window to the left',
    'undo that',
  ]) {
    const { status, message } = await product.say(words);
    expect(status, `${words}: ${message}`).toMatch(/verified|delivered/);
  }
  await until('the window to be back', 30, () => geometry() === before);

  await product.say('start dictation');
  expect((await product.run('status')).stdout).toContain('Dictation is on');
  await product.say('stop dictation');
  expect((await product.status()).mode).toBeNull();

  await product.say('show grid');
  await product.say('click 5 3');
  const [width, height] = desktop.run('xdotool', 'getdisplaygeometry').split(' ').map(Number);
  const at = `x:${Math.floor((width * 11) / 18)} y:${Math.floor((height * 7) / 18)} `;
  expect(desktop.run('xdotool', 'getmouselocation')).toContain(at);
});
