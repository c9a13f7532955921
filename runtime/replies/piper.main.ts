import { loadPiper, type Voice } from '../../actors/speech/models/piper.ts';
import { serveParent } from '../processes/serve-parent.ts';

await serveParent<Voice>(() => loadPiper(process.argv[2]!));
