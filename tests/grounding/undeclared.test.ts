import { expect, test } from 'vitest';
import { brief, decide, screen } from '../support/screen.ts';

/** The moves of one step, on each screen in turn. */
async function movesOf(text, ...screens) {
  const [trail, told] = [[], []];
  for (const observation of screens) {
    const shownAtFirst = trail.length > 0 ? screens[0].controls.map(({ id }) => id) : undefined;
    const decision = await decide(text, observation, { trail, shownAtFirst });
    told.push(brief(decision));
    trail.push(decision.move);
  }
  return told.join('; ');
}

const county = [
  { is: 'link Kent', box: [0, 0, 60, 30] },
  { is: 'text County', box: [0, 100, 60, 30] },
  { is: 'clickable Cornwall', box: [80, 100, 200, 30] },
];

test('what stands at a caption is opened, and the value is chosen from what comes up', async () => {
  const [shut, open] = [screen(...county), screen(...county, 'text Devon', 'text Dorset')];
  expect(await movesOf('set the county to Devon', shut, open)).toBe('click Cornwall; click Devon');
  expect(await movesOf('set the county to Kent', shut, open)).toBe(
    'click Cornwall; press = Escape',
  );
});

test('a list that comes up with an OK is confirmed with it', async () => {
  const open = screen(...county, 'text Devon', 'text Dorset', 'button OK');
  expect(await movesOf('set the county to Devon', screen(...county), open, open)).toBe(
    'click Cornwall; click Devon; click OK',
  );
});

test('a fold that declares nothing is judged by what comes and goes', async () => {
  const [shut, open] = [screen('clickable Maps'), screen('clickable Maps', 'text Town plans')];
  expect(await movesOf('expand maps', shut, open)).toBe('click Maps; already');
  expect(await movesOf('expand maps', open, shut)).toBe('click Maps; click Maps');
  expect(await movesOf('expand maps', shut, shut, shut)).toBe(
    'click Maps; press = ArrowRight; refuse',
  );
});

test('the place that the words name is hovered over, then opened', async () => {
  const [shut, open] = [screen('clickable Physics'), screen('clickable Physics', 'checkbox Light')];
  expect(await movesOf('tick light under physics', shut, shut, open)).toBe(
    'hover Physics; click Physics; click Light',
  );
});
