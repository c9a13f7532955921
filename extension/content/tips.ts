/**
 * The events by which `informer.ts` tells the content script what only the page's own world can
 * see. They carry no data. A page that forges one only describes its own elements.
 */
export const ASK = 'sayso-ask';
export const REACTS = 'sayso-reacts';
export const HOSTS = 'sayso-hosts';
