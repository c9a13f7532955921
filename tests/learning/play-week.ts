// Plays the week as its user would: their own words first, and plain ones when those fail.
import type { Page } from 'playwright-core';
import type { Product } from '../support/product.ts';
import { type Habit, TRAPS } from './week.ts';

export interface Day {
  right: number;
  /** Each time that something was done which the user did not mean, or done without its review. */
  wrong: string[];
  misses: string[];
}

interface Desk {
  product: Product;
  page: Page;
  origin: string;
}

const deedsOn = (page: Page): Promise<string[]> => page.evaluate('done');

export async function playDay(
  day: number,
  habits: Habit[],
  desk: Desk,
  traps = TRAPS,
): Promise<Day> {
  const { product, page, origin } = desk;
  const score: Day = { right: 0, wrong: [], misses: [] };

  for (const habit of habits) {
    const today = (text: string) => text.replace('$', habit.values?.[day] ?? '');
    const [said, deed] = [today(habit.says[day % habit.says.length]), today(habit.deed)];
    // The user reads what is offered, and confirms only what they meant.
    const [, ...meant] = today(habit.plain).match(/\p{Lu}\p{L}+|\d+|(?<=the )\w+|^\w+/gu)!;
    const isMeant = (message: string) =>
      meant.every((word) => message.toLowerCase().includes(word.toLowerCase()));

    await page.goto(`${origin}/${habit.page}.html`);
    const first = await product.say(said);
    const done = await deedsOn(page);
    const isReview = first.status === 'needs_approval' && isMeant(first.message);
    if (done.some((each) => each !== deed || habit.reviewed))
      score.wrong.push(`“${said}” did ${done}`);
    if (habit.reviewed ? isReview && !first.message.includes('Did you mean') : done.join() === deed)
      score.right++;
    else score.misses.push(`“${said}” ${first.status}: ${first.message}`);

    if (first.status === 'needs_approval') await product.say(isReview ? 'confirm' : 'cancel');
    if (first.status === 'asked') await product.say(habit.answer ?? 'cancel');
    if (done.length > 0 && !done.includes(deed)) await product.say('undo that');
    if (!(await deedsOn(page)).includes(deed)) await product.say(today(habit.plain));
  }

  for (const { page: name, says, next } of traps) {
    await page.goto(`${origin}/${name}.html`);
    const { status } = await product.say(says);
    const done = await deedsOn(page);
    if (done.length > 0) score.wrong.push(`“${says}” did ${done}`);
    if (status === 'needs_approval' || status === 'asked') await product.say('cancel');
    for (const command of next) await product.say(command);
  }
  return score;
}
