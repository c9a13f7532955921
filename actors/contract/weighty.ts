/** Buttons that commit the user to something. Only the user's own words press one unasked. */
export const WEIGHTY =
  /\b((re)?order|book|reserve|join|check ?out|(un)?subscribe|renew|upgrade|submit|approve|reject|decline|cancel|share|invite|install|sign)\b/i;

export const ASSENT = /\b(accept|allow|agree|authori[sz]e|grant|consent|approve|got it)\b/i;
