import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createLooker } from '../../actors/grounding/index.ts';
import { glanceFor, requestOf } from '../../runtime/kernel/request.ts';
import { fold } from '../../runtime/kernel/task.ts';
import { withHeadStart } from '../../runtime/surfaces/head-start.ts';

function given() {
  const looks = [];
  const eyes = withHeadStart({
    observe: () => (looks.push(Promise.withResolvers()), looks.at(-1).promise),
  });
  const firstLook = (text) =>
    createLooker(eyes)(
      requestOf(fold([{ type: 'utterance.typed', text }, { type: 'task.started' }])).body,
    );
  return { looks, eyes, firstLook };
}

test('a task’s first look takes the one that was begun for it, once', async () => {
  const { looks, eyes, firstLook } = given();
  eyes.begin(glanceFor('click Save'));
  const [first] = [firstLook('click Save'), firstLook('click Save')];
  expect(looks).toHaveLength(2);
  looks[0].resolve('early');
  expect(await first).toEqual([{ type: 'surface.observed', observation: 'early' }]);
});

test('a look that has ended, or was for other words, is not used', async () => {
  const { looks, eyes, firstLook } = given();
  eyes.begin(glanceFor('click Save'));
  looks[0].reject(new Error('Chrome has gone.'));
  await setImmediate();
  void firstLook('click Save');
  eyes.begin(glanceFor('click Save'));
  void firstLook('click Cancel');
  expect(looks).toHaveLength(4);
});
