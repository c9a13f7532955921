import recognisers from '@microsoft/recognizers-text-number';
import { Decimal } from 'decimal.js';

const Exact = Decimal.clone({ precision: 50, toExpNeg: -12, toExpPos: 40 });
const NUMBERS = new recognisers.NumberRecognizer('en-us').getNumberModel();
const SHOWN_DIGITS = 10;

const SIGNS: [RegExp, string][] = [
  [/(?<=ty)-(?=[a-z])/g, ' '],
  [/(?<=\d),(?=\d{3}\b)/g, ''],
  [/\bplus\b/g, '+'],
  [/\b(minus|negative)\b|−/g, '-'],
  [/\b(the )?square root( of)?\b/g, '√'],
  [/\bto the power( of)?\b|\*\*/g, '^'],
  [/\bsquared\b/g, '^2'],
  [/\bcubed\b/g, '^3'],
  [/\bper ?cent\b/g, '%'],
  [/\b(times|multiplied by|x|of)\b|×/g, '*'],
  [/\b(divided by|over)\b|÷/g, '/'],
];

/** A sum in words or signs, worked out in decimal. Throws if it is none, or has no value. */
export function workOut(sum: string): string {
  const written = SIGNS.reduce(
    (text, [words, sign]) => text.replace(words, sign),
    sum.toLowerCase(),
  );
  const value = evaluate(written.split(/([-+*/^%√()])/).flatMap((part) => part.trim() || []));
  if (!value.isFinite()) throw new Error('That has no value that can be written down.');
  const exact = value.toSignificantDigits(40);
  const shown = exact.sd() <= 30 ? exact : value.toSignificantDigits(SHOWN_DIGITS);
  return `${shown.eq(exact) ? '' : 'About '}${shown.toString()}.`;
}

function evaluate(tokens: string[]): Decimal {
  const take = (sign: string): boolean => tokens[0] === sign && tokens.shift() !== undefined;

  function sum(): Decimal {
    for (let value = product(); ;) {
      const sign = take('+') ? 1 : take('-') ? -1 : 0;
      if (!sign) return value;
      // As on a calculator, 80 plus 15 percent is 92.
      const isShare = tokens[1] === '%' && !/[*/]/.test(tokens[2] ?? '');
      value = value.plus(
        product()
          .times(isShare ? value : 1)
          .times(sign),
      );
    }
  }
  function product(): Decimal {
    for (let value = signed(); ;) {
      if (take('*')) value = value.times(signed());
      else if (take('/')) value = value.dividedBy(signed());
      else return value;
    }
  }
  function signed(): Decimal {
    if (take('-')) return signed().negated();
    if (take('√')) return signed().sqrt();
    const base = operand();
    if (take('%')) return base.dividedBy(100);
    return take('^') ? base.pow(signed()) : base;
  }
  function operand(): Decimal {
    if (!take('(')) return numberIn(tokens.shift() ?? '');
    const value = sum();
    return take(')') ? value : unreadable();
  }

  const value = sum();
  return tokens.length === 0 ? value : unreadable();
}

function numberIn(words: string): Decimal {
  if (/^(\d+|\d*\.\d+)$/.test(words)) return new Exact(words);
  const [found] = /[a-z]/.test(words) ? NUMBERS.parse(words) : [];
  return found?.text === words ? new Exact(found.resolution.value) : unreadable();
}

function unreadable(): never {
  throw new Error('That could not be read as a sum.');
}
