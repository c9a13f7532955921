import { z } from 'zod';
import { intent } from './intent-kind.ts';

export const TEXT_INTENTS = [intent('type', { text: z.string(), quoted: z.boolean() })] as const;
