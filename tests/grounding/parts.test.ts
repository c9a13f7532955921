import { expect, test } from 'vitest';
import { brief, decide, screen } from '../support/screen.ts';

const handle = (name, now, x) => ({
  is: `slider ${name}`,
  settable: true,
  range: { now, min: 0, max: 100, step: 1 },
  box: [x, 900, 20, 20],
});
const digit = (at) => ({ is: `textbox Digit ${at}`, box: [at * 50, 1100, 40, 40] });
const hours = Array.from({ length: 12 }, (_, at) => String(at + 1));

const page = () =>
  screen(
    {
      is: 'group Pickup time',
      has: [
        { is: 'combobox Hour', options: hours, chosen: ['9'] },
        { is: 'combobox Minute', options: ['00', '15', '30', '45'], chosen: ['00'] },
        { is: 'combobox AM/PM', options: ['AM', 'PM'], chosen: ['AM'] },
      ],
    },
    'textbox Opening hours',
    { is: 'group Price', has: [handle('Minimum', 10, 50), handle('Maximum', 40, 200)] },
    { is: 'group Door code', has: [1, 2, 3, 4].map(digit) },
  );

/** Every move of a step, each on the screen as the one before left it. */
async function movesOf(text) {
  const [observation, trail, told] = [page(), [], []];
  for (;;) {
    const decision = await decide(text, observation, { trail });
    if (decision.type === 'target.satisfied' && told.length > 0) return told;
    told.push(brief(decision).replace(/ .* > /, ' '));
    if (decision.move?.purpose !== 'approach') return told;
    const { target, text: typed, value, options } = decision.move.action;
    const field = observation.controls.find(({ id }) => id === target.id);
    Object.assign(field, { value: typed ?? value ?? options[0], chosen: options });
    if (field.range) field.range.now = Number(value);
    trail.push(decision.move);
  }
}

test.each(
  Object.entries({
    'set the pickup time to three thirty pm':
      'choose Hour = 3; choose Minute = 30; choose AM/PM = PM',
    'set the pickup time to nine fifteen': 'choose Minute = 15',
    'set the hour to four': 'choose Hour = 4',
    'set the opening hours to nine to five': 'fill Opening hours = nine to five',
    'set the price from twenty to thirty': 'set Minimum = 20; set Maximum = 30',
    'set the price range between sixty and eighty': 'set Maximum = 80; set Minimum = 60',
    'the door code is four nine two six':
      'fill Digit 1 = 4; fill Digit 2 = 9; fill Digit 3 = 2; fill Digit 4 = 6',
    'set the code to one two three': 'refuse',
  }),
)('%s', async (text, expected) => expect((await movesOf(text)).join('; ')).toBe(expected));
