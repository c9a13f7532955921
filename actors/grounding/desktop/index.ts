export const DESKTOP_GROUNDERS = {};
