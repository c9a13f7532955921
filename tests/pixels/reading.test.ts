import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { blobsOf } from '../../native/pixels/blobs.ts';
import { createEyesight } from '../../native/pixels/eyesight.ts';
import { nameOf } from '../../native/pixels/label.ts';
import { remembering } from '../../native/pixels/remembering.ts';
import { decode } from '../../native/pixels/text/recognise.ts';
import { withoutUnderlines } from '../../native/pixels/text/underlines.ts';
import { joinWrapped } from '../../native/pixels/text/wrap.ts';
import { withPixels } from '../../runtime/surfaces/pixels.ts';

const line = (text, box) => ({
  kind: 'text' as const,
  words: text.split(' ').map((word, at) => ({ text: word, at: [box[0] + at * 40, box[1]] })),
  box,
  unsure: false,
});

test('every set pixel lies in a blob, and no two pixels that touch are parted', () => {
  const masks = fc.array(fc.constantFrom(0, 0, 1), { minLength: 48, maxLength: 48 });
  const property = fc.property(masks, (mask) => {
    const blobs = blobsOf(Uint8Array.from(mask), 8);
    const holders = (at) =>
      blobs.filter(
        ([x, y, w, h]) => at % 8 >= x && at % 8 < x + w && at >> 3 >= y && at >> 3 < y + h,
      );
    for (const at of mask.keys().filter((each) => mask[each])) {
      const neighbour = mask[at + 8] ? at + 8 : at;
      expect(holders(at).some((blob) => holders(neighbour).includes(blob))).toBe(true);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('the recogniser’s steps give the text back, however long each letter is held', () => {
  const classes = ['', 'a', 'b', ' '];
  const letters = fc.array(
    fc.tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 3 })),
  );
  const property = fc.property(letters, (held) => {
    const steps = held.flatMap(([letter, times]) => [...Array(times).fill(letter), 0]);
    const chances = steps.flatMap((step) => classes.map((_, at) => Number(at === step)));
    const text = held.map(([letter]) => classes[letter]).join('');
    const { words } = decode(Float32Array.from(chances), classes);
    expect(words.map((word) => word.text)).toEqual(text.split(' ').filter(Boolean));
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['reads on', ['Don’t', 'save'], 18, ['Don’t save']],
  ['may be a list', ['High', 'Scores'], 18, ['High Scores', 'High', 'Scores']],
  ['is far apart', ['Open', 'Close'], 40, ['Open', 'Close']],
])('of two lines whose text %s, the right labels are sure', (_, [above, below], pitch, sure) => {
  const labels = joinWrapped([line(above, [0, 0, 50, 18]), line(below, [0, pitch, 50, 18])]);
  expect(labels.filter(({ unsure }) => !unsure).map(nameOf)).toEqual(sure);
});

test('a stroke under a letter is painted out, and a dash beside one is not', () => {
  const pictureOf = (rows: string[]) => ({
    data: Uint8Array.from(
      [...rows.join('')].flatMap((dot) => Array(3).fill(dot === '#' ? 0 : 255)),
    ),
    width: rows[0].length,
    height: rows.length,
  });
  const letters = [' ###    ', ' #      ', ' ##  ###', ' #      ', '        '];
  expect(withoutUnderlines(pictureOf([...letters, ' ###    ']))).toEqual(
    pictureOf([...letters, '        ']),
  );
});

const BOX = [40, 20, 120, 40];
const readers = {
  text: { find: async () => [BOX], read: async () => line('Save all', BOX) },
  icons: () => Promise.reject(new Error('No icon was asked for.')),
};

/** A grey window of twice the density, with a black stroke if `x` says where. */
function photographOf(x?: number, box = [100, 200, 200, 50]) {
  const image = new Uint8Array(400 * 100 * 4).fill(200);
  for (let y = 30; x && y < 50; y++) image.fill(0, (y * 400 + x) * 4, (y * 400 + x + 2) * 4);
  return { box, image, raw: { width: 400, height: 100 } };
}
const view = { photograph: photographOf(), document: 'd', tree: [], words: ['save'], icons: false };

test.each([
  ['nothing changed', photographOf(), [120, 210]],
  ['something far off changed', photographOf(300), [120, 210]],
  ['the label changed', photographOf(60), undefined],
  ['something came up beside it', photographOf(170), undefined],
  ['the window moved', photographOf(undefined, [130, 200, 200, 50]), undefined],
])('the aim, in the screen’s own terms, when %s', async (_, now, aim) => {
  const eyesight = createEyesight(readers);
  const [{ id, box }] = await eyesight.see(view);
  expect(box).toEqual([120, 210, 60, 20]);
  expect(await eyesight.aim(now, id)).toEqual(aim);
});

test.each([
  ['a password field', { role: 'textbox', name: '', secure: true }, []],
  ['a button with a name', { role: 'button', name: 'Keep' }, []],
  [
    'a disabled button without one',
    { role: 'button', name: '', disabled: true },
    [{ disabled: true }],
  ],
  ['a canvas with a name', { role: 'clickable', name: 'Game', box: [0, 0, 900, 600] }, [{}]],
  ['a dialog elsewhere', { role: 'dialog', name: '', box: [500, 0, 90, 90] }, [{ unsure: true }]],
])('a label, where the tree has %s', async (_, control, labels) => {
  const tree = [{ id: '1', box: [110, 205, 80, 30], ...control }];
  expect(await createEyesight(readers).see({ ...view, tree })).toMatchObject(labels);
});

test('without screen access no photograph is taken, even if a look asks for one', async () => {
  let photographs = 0;
  const beneath = {
    observe: async () => ({ controls: [{ id: 'page', role: 'page' }] }),
    photograph: async () => photographs++,
  };
  const surface = withPixels(beneath, createEyesight(readers), () => false);
  const look = (reach) => surface.observe({ reach, words: [], include: [] });
  expect((await look('named')).hasPixels).toBeUndefined();
  expect((await look('pixels')).unreadable).toContain('Screen access is off');
  expect(photographs).toBe(0);
});

test('where there is more text than is read, no label is sure: its twin may be in the rest', async () => {
  const text = { ...readers.text, find: async () => Array(401).fill(BOX) };
  const labels = await createEyesight({ ...readers, text }).see(view);
  expect(new Set(labels.map(({ unsure }) => unsure))).toEqual(new Set([true]));
});

test('a reading that failed is not remembered', async () => {
  const answers = [() => Promise.reject(new Error('No memory.')), async () => ['read']];
  const read = remembering(2, () => answers.shift()());
  const picture = { data: new Uint8Array(3), width: 1, height: 1 };
  await expect(read(picture)).rejects.toThrow('No memory.');
  expect([await read(picture), await read(picture)]).toEqual([['read'], ['read']]);
});
