/** A sign that is said by name. `clings` is the side on which it takes no space. */
export interface Sign {
  /** Alternatives, with a bar between them. */
  names: string;
  written: string;
  clings?: 'left' | 'right' | 'both';
}

export const SIGNS: Sign[] = [
  { names: 'new paragraph', written: '\n\n', clings: 'both' },
  { names: 'new line|newline|line break', written: '\n', clings: 'both' },
  { names: 'full stop|period', written: '.', clings: 'left' },
  { names: 'comma', written: ',', clings: 'left' },
  { names: 'question mark', written: '?', clings: 'left' },
  { names: 'exclamation mark|exclamation point', written: '!', clings: 'left' },
  { names: 'semicolon|semi colon', written: ';', clings: 'left' },
  { names: 'colon', written: ':', clings: 'left' },
  { names: 'ellipsis|dot dot dot', written: '...', clings: 'left' },
  { names: 'apostrophe', written: "'", clings: 'both' },
  { names: 'hyphen', written: '-', clings: 'both' },
  { names: 'em dash', written: '—', clings: 'both' },
  { names: 'dash', written: '-' },
  { names: 'backslash|back slash', written: '\\', clings: 'both' },
  { names: 'forward slash|slash', written: '/', clings: 'both' },
  { names: 'underscore', written: '_', clings: 'both' },
  { names: 'open quote|open quotes|begin quote', written: '"', clings: 'right' },
  { names: 'close quote|close quotes|end quote|unquote', written: '"', clings: 'left' },
  {
    names: 'open paren|open parenthesis|open parentheses|open bracket',
    written: '(',
    clings: 'right',
  },
  {
    names: 'close paren|close parenthesis|close parentheses|close bracket',
    written: ')',
    clings: 'left',
  },
  { names: 'open square bracket', written: '[', clings: 'right' },
  { names: 'close square bracket', written: ']', clings: 'left' },
  { names: 'open brace|open curly brace', written: '{' },
  { names: 'close brace|close curly brace', written: '}' },
  { names: 'at sign', written: '@', clings: 'both' },
  { names: 'hash sign|number sign', written: '#', clings: 'right' },
  { names: 'dollar sign', written: '$', clings: 'right' },
  { names: 'euro sign', written: '€', clings: 'right' },
  { names: 'pound sign', written: '£', clings: 'right' },
  { names: 'percent sign', written: '%', clings: 'left' },
  { names: 'ampersand', written: '&' },
  { names: 'asterisk', written: '*' },
  { names: 'plus sign', written: '+' },
  { names: 'minus sign', written: '-' },
  { names: 'equals sign|equal sign', written: '=' },
  { names: 'space bar', written: ' ', clings: 'both' },
  { names: 'no space', written: '', clings: 'both' },
];

export const signNamed = (name: string): Sign | undefined =>
  SIGNS.find(({ names }) => names.split('|').includes(name));
