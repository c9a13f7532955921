import recognisers from '@microsoft/recognizers-text-number';
import { numberHeardAs } from '#contract';

interface Found {
  start: number;
  end: number;
  text: string;
  resolution: Record<string, string>;
}

// The one-call functions of this library build every language's models each time.
const ENGLISH = new recognisers.NumberRecognizer('en-us');
const [CARDINALS, ORDINALS] = [ENGLISH.getNumberModel(), ENGLISH.getOrdinalModel()];

const cardinalsIn = (text: string): Found[] => CARDINALS.parse(text);

const FRACTION_OF =
  /\b(half|(?:a )?quarter|[a-z]+ and a half|[a-z]+ point(?: [a-z]+){1,2}?)(?: of)?(?: a)? (hundred|thousand|million)\b/i;

const DIGIT = '(?:oh|zero|one|two|three|four|five|six|seven|eight|nine)';
/** Before single digits it is a group by itself: "eight hundred five five five" has no 805. */
const ROUND_GROUP = new RegExp(`\\b${DIGIT} (?:hundred|thousand)(?= ${DIGIT} ${DIGIT}\\b)`, 'gi');

/** Writes number words as digits: "the twenty first of May" is "the 21th of May". */
export function inDigits(said: string): string {
  // A speech recogniser may put commas inside a long number.
  const whole = /hundred|thousand|million/i.test(said) ? said.replace(/(?<=[a-z]), /g, ' ') : said;
  const text = whole.replace(ROUND_GROUP, (group) => inDigits(group));
  // The recogniser misreads a fraction of a large unit, though it reads "2.5 thousand" well.
  const [, fraction, unit] = FRACTION_OF.exec(text) ?? [];
  if (fraction && unit) return text.replace(FRACTION_OF, `${amountIn(fraction)} ${unit}`);
  // The recogniser counts "next" and "last" as ordinals with the value 0.
  const ordinals = ORDINALS.parse(text).filter(
    (found: Found) => Number(found.resolution.value) > 0 && !/last|next/.test(found.text),
  );
  const ranked = rewrite(text, ordinals, 'th');
  const spelt = cardinalsIn(ranked).filter(
    (found) => /^[a-z]/.test(found.text) && !/half|quarter/.test(found.text),
  );
  return rewrite(ranked, spelt, '');
}

const rewrite = (text: string, all: Found[], suffix: string): string =>
  all.reduceRight(
    (written, { start, end, resolution }) =>
      `${written.slice(0, start)}${resolution.value}${suffix}${written.slice(end + 1)}`,
    text,
  );

/** Joins numbers said in groups: "10 42" is "1042", and "double 7" is "77". */
export const joinDigits = (text: string): string =>
  text
    .replace(
      /\b(oh|o|nought)\b(?=[ ,]+(\d|oh\b|double))|(?<=(\d|double)[ ,]+)(oh|o|nought)\b/gi,
      '0',
    )
    .replace(/\bdouble (\d)\b/gi, '$1$1')
    .replace(/\btriple (\d)\b/gi, '$1$1$1')
    .replace(/(?<=\d),? (?=\d+\b)/g, '');

const UNIT = /^(|%|per ?cent|[\p{L}°]+( [\p{L}]+)?)$/u;
const PRICE = /^(?<whole>\d+) (?<cents>\d\d)$/;
const CENTS = /^(\d\d?) (?:cents?|pence)$/i;
const MONEY =
  /^(?<whole>\d+) (dollars?|euros?|pounds?)( and)? (?<cents>\d{1,2})( cents?| pence)?$/i;

/** The amount that the words make, less its unit. "Twelve fifty" is 1250, or 12.50 as a price. */
export function amountIn(words: string, label = ''): number | undefined {
  const digits = inDigits(
    numberHeardAs(words.toLowerCase())?.toString() ?? words.trim().replace(/\bgrand$/, 'thousand'),
  );
  const isPrice = /\b(price|cost|fee|tip)\b/i.test(label);
  const money = (MONEY.exec(digits) ?? (isPrice ? PRICE.exec(digits) : undefined))?.groups;
  if (money) return Number(`${money.whole}.${money.cents?.padStart(2, '0')}`);
  const cents = /\b(cents|pence)\b/i.test(label) ? undefined : CENTS.exec(digits)?.[1];
  if (cents) return Number(cents) / 100;
  const text = joinDigits(digits).replace(
    /^(about|around|exactly|just|an?(?= \d)) |[$€£¥]\s*/gi,
    '',
  );
  const [found, another] = cardinalsIn(text);
  if (!found || another || found.start > 0) return undefined;
  return UNIT.test(text.slice(found.end + 1).trim()) ? Number(found.resolution.value) : undefined;
}
