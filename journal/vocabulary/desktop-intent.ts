export const DESKTOP_INTENTS = [] as const;
