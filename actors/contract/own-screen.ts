export const NOT_FOR_AGENTS = 'Sayso’s own window is in front, and only the user may work that.';

/** Whatever is typed or confirmed in Sayso's own interface counts as the user's word. */
export { isOwnScreen } from '#vocabulary';
