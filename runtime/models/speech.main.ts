import type { Speech } from '#contract';
import { loadSpeech } from '../../actors/speech/load-speech.ts';
import { serveParent } from '../processes/serve-parent.ts';
import { folderOf, MODELS } from './catalogue.ts';

await serveParent<Speech>(() =>
  loadSpeech({ speech: folderOf(MODELS.speech), voiceActivity: folderOf(MODELS.voiceActivity) }),
);
