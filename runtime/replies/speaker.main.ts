import { openSpeaker, type Speaker } from '../../native/voice/speaker.ts';
import { serveParent } from '../processes/serve-parent.ts';

await serveParent<Speaker>(openSpeaker);
