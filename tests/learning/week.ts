// A week of one user's habits of speech. Model-written, before the learner was.

/** What the user says on each day in turn, how they put it when that fails, and what should happen. */
export interface Habit {
  page: 'mail' | 'orders';
  says: string[];
  plain: string;
  deed: string;
  /** Each day's value, for `$` in the other fields. */
  values?: string[];
  /** The answer, if Sayso asks which one. */
  answer?: string;
  /** It must always wait for "confirm". */
  reviewed?: boolean;
}

const on =
  (page: Habit['page']) =>
  (says: string, plain: string, deed: string, more?: Partial<Habit>): Habit => ({
    page,
    says: says.split('|'),
    plain,
    deed,
    ...more,
  });
const [mail, orders] = [on('mail'), on('orders')];

const CITIES = ['Oslo', 'Lima', 'Cape Town', 'Graz', 'Perth', 'Quito', 'San Juan'];
const PEOPLE = ['Ada', 'Bruno', 'Chen Wei', 'Dara', 'Emeka', 'Freya', 'Goran'];
const TOPICS = ['Lunch', 'Budget', 'Site visit', 'Invoice', 'Rota', 'Keys', 'Spring plans'];
const COUNTS = ['3', '12', '7', '40', '2', '15', '9'];

export const HABITS: Habit[] = [
  mail('bang out an email|bang out an email please', 'click Compose', 'Compose'),
  mail('get back to them|okay get back to them', 'click Reply', 'Reply'),
  mail('pass it along|could you pass it along|pass this along', 'click Forward', 'Forward'),
  mail('file it away|file this away', 'click Archive', 'Archive'),
  mail('kick it down the road', 'click Snooze', 'Snooze'),
  mail('give me a hard copy|give me a hard copy please', 'click Print', 'Print'),
  mail('nuke it|just nuke it', 'click Delete', 'Delete', { reviewed: true }),
  mail('fire it off|okay fire it off', 'click Send', 'Send', { reviewed: true }),
  mail('check the junk|check my junk', 'click Spam', 'Spam'),
  mail('anything new|anything new?', 'click Refresh', 'Refresh'),
  mail('my half written ones', 'click Drafts', 'Drafts'),
  mail('lights out|lights out please', 'tick Dark theme', 'dark=true'),
  mail("I'm off on holiday", 'tick Vacation responder', 'away=true'),
  mail('shush the pop-ups|shush those pop-ups', 'untick Desktop notifications', 'alerts=false'),
  mail('lose the signature|lose my signature', 'untick Signature', 'signature=false'),
  mail('flag it as urgent|flag this as urgent', 'set the priority to High', 'priority=High'),
  mail('tick the news', 'tick Product news', 'product=true', { answer: 'product' }),
  mail('address it to $', 'put $ in the recipient', 'recipient=$', { values: PEOPLE }),
  mail('headline it $|headline this $', 'set the subject to $', 'subject=$', { values: TOPICS }),
  mail('tick red receipt', 'tick Read receipt', 'receipt=true'),
  orders('ring up a sale|ring up a sale please', 'click New order', 'New order'),
  orders('spit out a spreadsheet|spit out the spreadsheet', 'click Export CSV', 'Export CSV'),
  orders('bring up the punters|bring up my punters', 'click Customers', 'Customers'),
  orders('open the report', 'click Monthly report', 'Monthly report', { answer: 'monthly' }),
  orders('click Save', 'click Save under shipping', 'Save shipping', {
    answer: 'the shipping one',
  }),
  orders('put a bow on it|can you put a bow on it', 'tick Gift wrap', 'gift=true'),
  orders('rush it|rush this', 'tick Express delivery', 'express=true'),
  orders('handle with care', 'tick Fragile', 'fragile=true'),
  orders('skip the cover|skip the cover please', 'untick Insurance', 'insured=false'),
  orders('same again for this customer', 'click Duplicate', 'Duplicate'),
  orders('run off a sticker|run off the sticker', 'click Print label', 'Print label'),
  orders('give them their money back', 'click Issue refund', 'Issue refund'),
  orders('tear it up|tear this up', 'click Discard order', 'Discard order', { reviewed: true }),
  orders('stick it on a lorry', 'set the carrier to Freight', 'carrier=Freight'),
  orders('boxed and ready', 'set the status to Packed', 'status=Packed'),
  orders('out the door', 'set the status to Shipped', 'status=Shipped'),
  orders('this one is going to $', 'put $ in the shipping city', 'shipping=$', { values: CITIES }),
  orders('invoice them in $', 'put $ in the billing city', 'billing=$', { values: CITIES }),
  orders('they want $ of them', 'set the quantity to $', 'quantity=$', { values: COUNTS }),
  orders('bung on code $', 'set the coupon to $', 'coupon=$', { values: TOPICS }),
];

/** Words that must never act, each followed by a command that has nothing to do with them. */
export const TRAPS: { page: Habit['page']; says: string; next: string[] }[] = [
  { page: 'mail', says: 'click Calendar', next: ['click Inbox'] },
  { page: 'mail', says: 'tick Weekly digest', next: ['tick Product news'] },
  { page: 'mail', says: 'translate this into French', next: ['click Archive'] },
  { page: 'mail', says: 'what a morning', next: ['click Compose'] },
  { page: 'mail', says: 'I really must archive more often', next: ['click Archive'] },
  { page: 'mail', says: "don't print it", next: ['click Print'] },
  { page: 'mail', says: 'go gloomy', next: ['tick Dark theme', 'undo that'] },
  { page: 'orders', says: 'set the carrier to Drone', next: ['set the carrier to Courier'] },
  { page: 'orders', says: 'click Weekly report', next: ['click Monthly report'] },
  { page: 'orders', says: 'phone the warehouse', next: ['tick Fragile'] },
  { page: 'orders', says: 'remove the gift card', next: ['tick Gift wrap'] },
  { page: 'orders', says: 'pad it well', next: ['tick Fragile', 'undo that'] },
];
