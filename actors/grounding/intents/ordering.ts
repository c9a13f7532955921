/** An order to sort in: by what, and which way. */
export interface Ordering {
  /** Words for the column, likeliest first. */
  keys: string[];
  way?: 'ascending' | 'descending';
}

const DATES = [
  'date',
  'created',
  'updated',
  'modified',
  'time',
  'year',
  'added',
  'joined',
  'started',
  'due',
];
const SIZES = ['size', 'amount', 'total', 'quantity'];
const PRICES = ['price', 'amount', 'total'];

/** Superlatives that name their own column. */
const SUPERLATIVES: [RegExp, Required<Ordering>][] = [
  [/\b(cheap(est)?|least expensive|lowest priced)\b/, { keys: PRICES, way: 'ascending' }],
  [/\b((most )?expensive|priciest|dearest|costliest)\b/, { keys: PRICES, way: 'descending' }],
  [/\b(newest|latest|(most )?recent)\b/, { keys: DATES, way: 'descending' }],
  [/\b(oldest|earliest|soonest)\b/, { keys: DATES, way: 'ascending' }],
  [/\b(youngest)\b/, { keys: ['age'], way: 'ascending' }],
  [/\b(best|top|highest) (rated|reviewed)\b/, { keys: ['rating', 'score'], way: 'descending' }],
  [/\b(best|highest) paid\b/, { keys: ['salary', 'pay'], way: 'descending' }],
  [/\b(biggest|largest)\b/, { keys: SIZES, way: 'descending' }],
  [/\bsmallest\b/, { keys: SIZES, way: 'ascending' }],
  [/\bheaviest\b/, { keys: ['weight'], way: 'descending' }],
  [/\blightest\b/, { keys: ['weight'], way: 'ascending' }],
  [/\b(longest|slowest)\b/, { keys: ['length', 'duration'], way: 'descending' }],
  [/\b(shortest|fastest|quickest)\b/, { keys: ['length', 'duration'], way: 'ascending' }],
  [/\b(nearest|closest)\b/, { keys: ['distance'], way: 'ascending' }],
  [/\b(z (to )?a|reverse alphabetical(ly)?)\b/, { keys: ['name', 'title'], way: 'descending' }],
  [/\b(a (to )?z|alphabetical(ly)?)\b/, { keys: ['name', 'title'], way: 'ascending' }],
];
const RANGE_END =
  / to (low|high|small|large|big|old|new|cheap|most|least|late|earli)\w*( expensive)?/;
const DESCENDING =
  /\b(desc|descending|decreasing|high(est)?|most|greatest|reversed?|backwards|down(wards)?)\b/;
const ASCENDING = /\b(asc|ascending|increasing|low(est)?|least|fewest|up(wards)?)\b/;
const PADDING =
  /\b(sort(ed)?|order|by|based|on|in|from|with|the|so|that|are|is|comes?|first|at|top|column|table|list|grid|rows?|results|things|ones|items|stuff|them|it|this|these|everything)\b/g;

/** Reads "by price, highest first", "cheapest" or the label "Price: low to high". */
export function orderingIn(text: string): Ordering {
  const words = text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(RANGE_END, '');
  const [pattern, implied] = SUPERLATIVES.find(([superlative]) => superlative.test(words)) ?? [];
  const rest = pattern ? words.replace(pattern, ' ') : words;
  const stated = DESCENDING.test(rest)
    ? 'descending'
    : ASCENDING.test(rest)
      ? 'ascending'
      : undefined;
  const named = rest
    .replace(/^.*\bby\b/, '')
    .replace(DESCENDING, ' ')
    .replace(ASCENDING, ' ')
    .replace(PADDING, ' ')
    .trim();
  const isColumnNamed = /\bby\b/.test(rest) && named !== '';
  // The rows of a table are "the items", which may also be what its first column is called.
  const noun = /\b(item|result|thing)s\b/.exec(rest)?.[1] ?? '';
  // In "the oldest vans" the noun is only the rows; in "the biggest fines" it is the column.
  if (implied && implied.keys !== SIZES && !isColumnNamed && named.endsWith('s')) {
    return {
      keys: [...implied.keys, ...(/\boldest\b/.test(words) ? ['age'] : []), named],
      way: stated ?? implied.way,
    };
  }
  return {
    keys: [
      named,
      ...(isColumnNamed ? [] : (implied?.keys ?? [])),
      pattern?.source.includes('alphabetical') ? noun : '',
    ].filter(Boolean),
    way: stated ?? implied?.way,
  };
}
