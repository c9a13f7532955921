// Loose wordings on small screens, written and labelled by a model.
import type { Meaning } from '#contract';
import { brief, decide, screen } from '../support/screen.ts';

export interface WishScreen {
  controls: string[];
  /** Each wording, and the label that it means. */
  meant: Record<string, string>;
  /** Wordings for something that the screen does not have. */
  absent: string[];
}

export const WISHES: WishScreen[] = [
  {
    controls: [
      'link Orders',
      'link Wishlist',
      'link Help centre',
      'link Sign out',
      'button Checkout',
      'button Continue shopping',
      'button Apply coupon',
      'button Track parcel',
      'button Request a refund',
      'checkbox Gift wrap',
      'checkbox Subscribe to the newsletter',
    ],
    meant: {
      'where is my package': 'Track parcel',
      'follow my delivery': 'Track parcel',
      'get my money back': 'Request a refund',
      'use the discount code': 'Apply coupon',
      'keep browsing the shop': 'Continue shopping',
      'show my past purchases': 'Orders',
      'i need some help': 'Help centre',
      'wrap it as a present': 'Gift wrap',
      'log me off': 'Sign out',
      'go and pay': 'Checkout',
      'join the mailing list': 'Subscribe to the newsletter',
    },
    absent: [
      'cancel my order',
      'write a review',
      'click Gift cards',
      'sign in',
      'change the currency',
      'request a quote',
      'apply for a job',
      'open the store locator',
      'remove the coupon',
      'tick Express delivery',
    ],
  },
  {
    controls: [
      'switch Dark mode',
      'switch Two-factor authentication',
      'switch Email notifications',
      'switch Autoplay videos',
      'switch Share usage data',
      'button Change password',
      'button Download my data',
      'button Delete workspace',
      'button Invite member',
      'button Upgrade plan',
      'link Billing',
    ],
    meant: {
      'turn on the night theme': 'Dark mode',
      'enable two step verification': 'Two-factor authentication',
      'turn on auto playing': 'Autoplay videos',
      'turn on mail alerts': 'Email notifications',
      'pick a new password': 'Change password',
      'export everything about me': 'Download my data',
      'add a teammate': 'Invite member',
      'invite someone': 'Invite member',
      'move to a higher plan': 'Upgrade plan',
      'show my invoices': 'Billing',
      'enable analytics sharing': 'Share usage data',
    },
    absent: [
      'delete account',
      'turn on SMS notifications',
      'turn on push notifications',
      'change username',
      'downgrade plan',
      'remove member',
      'upload my data',
      'turn on airplane mode',
      'click Security',
      'rename workspace',
      'enable location sharing',
      'the turn on dark mode and hit upgrade',
    ],
  },
  {
    controls: [
      'button Reply',
      'button Forward',
      'button Archive',
      'button Report spam',
      'button Mark as unread',
      'button Compose',
      'button Print',
      'button Snooze',
      'button Attach file',
      'link Drafts',
      'link Sent',
    ],
    meant: {
      'answer this email': 'Reply',
      'write back': 'Reply',
      'this is junk mail': 'Report spam',
      'flag it as junk': 'Report spam',
      'write a new message': 'Compose',
      'make a paper copy': 'Print',
      'print this message': 'Print',
      'add an attachment': 'Attach file',
      'archive the conversation': 'Archive',
      'forward this message': 'Forward',
    },
    absent: [
      'reply all',
      'mark as important',
      'open the inbox',
      'delete this email',
      'click Starred',
      'block the sender',
      'translate this',
      'unarchive it',
      'open the calendar',
    ],
  },
  {
    controls: [
      'button Play',
      'button Shuffle',
      'button Next track',
      'button Add to playlist',
      'button Show lyrics',
      'button Full screen',
      'button Request a callback',
      'button Book appointment',
      'link Contact us',
      'link Forgot password?',
      'link Create an account',
      'link Pricing',
    ],
    meant: {
      'skip this song': 'Next track',
      'play them in random order': 'Shuffle',
      'see the words of the song': 'Show lyrics',
      'fill the whole screen': 'Full screen',
      'ask them to call me back': 'Request a callback',
      'schedule a visit': 'Book appointment',
      'get in touch': 'Contact us',
      'reset my password': 'Forgot password?',
      'sign me up': 'Create an account',
      'see how much it costs': 'Pricing',
      'make a new account': 'Create an account',
    },
    absent: [
      'previous track',
      'pause',
      'cancel appointment',
      'hide lyrics',
      'remove from playlist',
      'delete my account',
      'click About us',
      'add to queue',
      'open the equalizer',
      'book a flight',
    ],
  },
];

export type Fate = 'done' | 'offered' | 'refused' | 'wrongly offered' | 'wrongly done';

/** What becomes of each wording. An offer waits for "confirm". */
export async function fatesOf(
  meaning: Meaning,
): Promise<{ text: string; isThere: boolean; fate: Fate }[]> {
  const fates = [];
  for (const { controls, meant, absent } of WISHES) {
    for (const text of [...Object.keys(meant), ...absent]) {
      const decision = await decide(text, screen(...controls), { meaning });
      const isRight = brief(decision) === `click ${meant[text]}`;
      const move = decision.type === 'target.resolved' ? decision.move : undefined;
      const taken = move?.risk === 'guessed' || move?.risk === 'inferred' ? 'offered' : 'done';
      const fate: Fate = !move ? 'refused' : isRight ? taken : `wrongly ${taken}`;
      fates.push({ text, isThere: text in meant, fate });
    }
  }
  return fates;
}
