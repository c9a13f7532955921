import type { Control, LetterCase } from '#vocabulary';
import { amountIn, inDigits, joinDigits } from '../language/numbers.ts';
import { timeIn } from './time.ts';

const SYMBOLS: [RegExp, string][] = [
  [/\b(dot|period)\b/gi, '.'],
  [/\b(forward )?slash\b/gi, '/'],
  [/\bback ?slash\b/gi, '\\'],
  [/\b(dash|hyphen)\b/gi, '-'],
  [/\bunder ?score\b/gi, '_'],
  [/\bcolon\b/gi, ':'],
  [/\bplus\b/gi, '+'],
  [/\btilde\b/gi, '~'],
];
/** These alone make no address: "Budget plus forecast", "Trial period report". */
const MERE_WORDS =
  /\bplus\b|\bperiod\b(?! (com?|org|net|edu|gov|io|pdf|txt|csv|png|jpe?g|docx?|xlsx?|html?)\b)/gi;
const EMAIL_FIELD = /\be-?mail\b/i;
const ADDRESS_FIELD =
  /\b(url|web ?site|link|homepage|domain|host|server|endpoint|path|folder|directory|file ?name|user ?name|slug|handle)\b/i;
const CODE_FIELD =
  /\b(phone|tel|telephone|mobile|fax|zip|post ?code|postal|code|pin|number|no|id|card|cvv|cvc|iban|sku|extension|reference|ref|port|year)\b/i;
const AMOUNT_FIELD =
  /\b(amount|price|cost|budget|total|quantity|qty|count|age|salary|rate|fee|limit|size|width|height|weight|length|tip|discount|percent(age)?|how (many|much)|minimum|maximum|min|max)\b/i;
const PROSE_FIELD =
  /\b(title|name|subject|headline|notes?|comments?|message|description|search)\b/i;
/** "Email subject" and "Link text" are about an address, and hold none. */
const ABOUT_AN_ADDRESS = /\b(subject|title|text|message|body|description)\W*$/i;
const CASE_WORDS =
  '(?:in )?(?:all )?(upper ?case|capitals|capital letters|caps|lower ?case|title case)';
const CASED = new RegExp(
  `^(?:(?<text>.+?),? (?=in |all )${CASE_WORDS}|(?=all )${CASE_WORDS} (?<text>.+))$`,
  'i',
);

export const isProseField = (label: string): boolean => PROSE_FIELD.test(label);

/** Writes spoken words as the field would have them: an address, a code, an amount or a time. */
export function fitText(said: string, field: Control, label: string): string {
  const words = said.replace(/\b(?:capital|upper ?case) ([b-hj-z]|[AI])\b/gi, (_, letter: string) =>
    letter.toUpperCase(),
  );
  const cased = CASED.exec(words);
  if (cased?.groups?.text) {
    const asked = words.replace(cased.groups.text, '');
    const style = /lower/i.test(asked) ? 'lower' : /title case/i.test(asked) ? 'title' : 'upper';
    return inCase(fitText(cased.groups.text, field, label), style);
  }
  const letters = /^(?:spel(?:led|t) )?(\p{L}(?:[ ,.-]+\p{L}){2,})\.?$/iu.exec(words)?.[1];
  if (letters && !CODE_FIELD.test(label))
    return inCase(
      letters.replace(/\P{L}/gu, ''),
      /name|city|town|street/i.test(label) ? 'title' : 'upper',
    );
  const { format, value = '' } = field;
  const names = (kind: RegExp): boolean => kind.test(label) && !ABOUT_AN_ADDRESS.test(label);
  const isEmail =
    format === 'email' || names(EMAIL_FIELD)
      ? /\bat\b|@/i
      : /^\S+( (dot|underscore) \S+)* at \S+( dot \S+)+$/i;
  if (isEmail.test(words) && /\bdot\b|\.\w/i.test(words) && !field.multiline)
    return spelt(words.replace(/\b(at sign|at)\b(?!.*(\bat\b|@))/i, '@'));
  const hasSymbols = SYMBOLS.some(([symbol]) => words.replace(MERE_WORDS, '').search(symbol) >= 0);
  const isAddress =
    format === 'url' || names(ADDRESS_FIELD) || /^(\S+ (dot|slash) )+\S+$|^slash /i.test(words);
  if (isAddress && hasSymbols) return spelt(words);

  if (format === 'tel' || CODE_FIELD.test(label)) return codeIn(words) ?? words;
  if (/\btime\b/i.test(label) || /^\d?\d:\d\d/.test(value))
    return clockText(words, `${value} ${field.hints?.join(' ')}`) ?? words;
  if (AMOUNT_FIELD.test(label) || /^[$€£]?-?[\d.,]+%?$/.test(value)) {
    const amount = /^[\d.,-]+$/.test(words) ? undefined : amountIn(words, label);
    const hasCents =
      amount !== undefined &&
      !Number.isInteger(amount) &&
      /dollar|euro|pound|cents|pence|[$€£]/i.test(words);
    return hasCents ? amount.toFixed(2) : String(amount ?? words);
  }
  const digits = field.multiline ? words : inDigits(words);
  const isNumber = PROSE_FIELD.test(label) ? /^\d( \d){2,}$/ : /^-?[\d .]+$/;
  return digits !== words && isNumber.test(digits.replace(/\b(oh|double|triple)\b/gi, '0'))
    ? joinDigits(digits)
    : words;
}

function spelt(words: string): string {
  const written = SYMBOLS.reduceRight((text, [symbol, sign]) => text.replace(symbol, sign), words);
  if (!/\s/.test(written)) return written;
  const parts = written.split(/(?=[@./])/).map((part) => inDigits(part));
  return parts
    .join('')
    .replace(/[\s,]+/g, '')
    .toLowerCase();
}

/** "Four four seven one" is 4471, and "A B dash twelve" is AB-12. */
function codeIn(words: string): string | undefined {
  const digits = inDigits(words);
  const isSpelt = digits !== words || /^\w( \w)+$|\b(dash|hyphen)\b/i.test(words);
  const signed = joinDigits(digits)
    .replace(/\s*\b(dash|hyphen)\b\s*/gi, '-')
    .replace(/^plus /i, '+');
  if (!isSpelt) return undefined;
  if (!/\p{L}{4}/u.test(signed)) return signed.replace(/[\s,]+/g, '').toUpperCase();
  return /\d\d/.test(signed) ? signed.replaceAll(' ', '') : undefined;
}

function clockText(words: string, example: string): string | undefined {
  const time = timeIn(words);
  if (!time || !/[ap]m/i.test(example)) return time;
  const [hour = 0, minute = 0] = time.split(':').map(Number);
  return `${String(hour % 12 || 12).padStart(2, '0')}:${String(minute).padStart(2, '0')} ${hour < 12 ? 'AM' : 'PM'}`;
}

export function inCase(text: string, to: LetterCase): string {
  if (to === 'upper') return text.toUpperCase();
  const lower = text.toLowerCase();
  if (to === 'lower') return lower;
  const initials = to === 'title' ? /(?<![\p{L}\p{N}'’])\p{L}/gu : /(?<=^\s*|[.!?]\s+)\p{L}/gu;
  return lower.replace(initials, (letter) => letter.toUpperCase());
}

/** A secret is typed as it was said, unless all of it is digits, as a PIN or a one-time code is. */
export function secretIn(words: string): string {
  const digits = joinDigits(inDigits(words));
  return /^\d+$/.test(digits) ? digits : words;
}
