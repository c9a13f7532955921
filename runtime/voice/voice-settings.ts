import { z } from 'zod';
import { wordsOf } from '#contract';
import { isKeyName } from '../../native/voice/key-names.ts';

const Key = z.string().refine(isKeyName, 'no key has this name: see `sayso voice key`');
const Shortcut = z
  .string()
  .transform((keys) => keys.split('+'))
  .pipe(z.array(Key));

export const VoiceSettings = z.strictObject({
  talkKey: Key.default('Alt'),
  stopKeys: Shortcut.prefault('Control+Shift+Escape'),
  muteKeys: Shortcut.optional(),
  /** Part of a device's name. Without it, the system's default. */
  microphone: z.string().min(1).optional(),
  /** Keeps the microphone open between commands, so that no first word is clipped. */
  standby: z.boolean().default(true),
  handsFree: z.boolean().default(false),
  /** Hands-free, a pause this long ends an utterance. */
  pauseMs: z.number().min(200).max(5000).default(600),
  /** Hands-free, only what starts with it is a command. */
  wakeWord: z
    .string()
    .refine((phrase) => wordsOf(phrase).length > 0, 'it needs a word')
    .optional(),
  /** What is spoken aloud. Switching it on is the user's consent to the voice's download. */
  replies: z.enum(['off', 'answers', 'all']).default('off'),
  replyVoice: z.enum(['ljspeech', 'john', 'cori']).default('ljspeech'),
  realtime: z
    .strictObject({
      /** What is said with the talk key then leaves the machine. */
      enabled: z.boolean().default(false),
      model: z.string().min(1).default('gpt-realtime-2.1'),
      voice: z.string().min(1).default('marin'),
      url: z.url({ protocol: /^(https|wss?)$/ }).default('https://api.openai.com/v1'),
    })
    .prefault({}),
});
export type VoiceSettings = z.infer<typeof VoiceSettings>;
