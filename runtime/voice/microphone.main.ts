import {
  type Microphone,
  type MicrophoneNotice,
  openMicrophone,
} from '../../native/voice/microphone.ts';
import { serveParent } from '../processes/serve-parent.ts';

await serveParent<Microphone, MicrophoneNotice>((notify) =>
  openMicrophone(process.argv[2], notify),
);
