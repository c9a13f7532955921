export const VOICES = ['ljspeech', 'john', 'cori'] as const;
export type VoiceName = (typeof VOICES)[number];
