import { dictate } from './dictate.ts';
import { edit } from './edit.ts';
import { type } from './type.ts';

export const TEXT_GROUNDERS = { type, edit, dictate };
