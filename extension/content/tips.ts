/**
 * The events by which `informer.ts` tells the content script what only the page's own world can
 * see. A page that forges one only describes its own elements.
 */
export const ASK = 'sayso-ask';
export const REACTS = 'sayso-reacts';
export const HOSTS = 'sayso-hosts';
export const DECLARES = 'sayso-declares';

/** The detail of `DECLARES`: these properties of the element's internals, in this order. */
export const INTERNAL_STATES = [
  'role',
  'ariaLabel',
  'ariaChecked',
  'ariaPressed',
  'ariaSelected',
  'ariaExpanded',
  'ariaDisabled',
  'ariaValueNow',
  'ariaValueMin',
  'ariaValueMax',
] as const;
