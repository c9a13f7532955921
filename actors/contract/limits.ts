/** A screen with no more controls than this is always observed whole. */
export const SMALL_SCREEN = 150;

/** With `LONGEST_NAME`, keeps an observation within the bus's 1 MiB message. */
export const MOST_CONTROLS = 1500;

/** Names are cut to this many characters. */
export const LONGEST_NAME = 200;

/** The most characters in one utterance: about twenty minutes of speech. */
export const LONGEST_UTTERANCE = 20_000;
