// The shipped OBS capabilities against OBS itself, on a private desktop.
// It needs Debian's obs-studio, obs-plugins and libgl1-mesa-dri.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { OBSWebSocket } from 'obs-websocket-js/json';
import { findHome } from '../../runtime/home.ts';
import { openSecrets } from '../../runtime/secrets.ts';
import { startDesktop } from '../support/desktop.ts';
import { freePort, startProduct, until } from '../support/product.ts';

const PASSWORD = 'sesame-street';
const desktop = await startDesktop('--audio');
const port = await freePort();
const url = `ws://127.0.0.1:${port}`;

function configure(file: string, text: string): void {
  const place = path.join(desktop.env.XDG_CONFIG_HOME, 'obs-studio', file);
  mkdirSync(path.dirname(place), { recursive: true });
  writeFileSync(place, text.replaceAll(' ', '\n'));
}
configure(
  'global.ini',
  `[General] FirstRun=true LastVersion=999999999 [Basic] Profile=Small ProfileDir=Small [OBSWebSocket] FirstLoad=false ServerEnabled=true ServerPort=${port} AuthRequired=true ServerPassword=${PASSWORD}`,
);
configure(
  'basic/profiles/Small/basic.ini',
  `[General] Name=Small [Video] BaseCX=320 BaseCY=180 OutputCX=320 OutputCY=180 FPSCommon=10 [SimpleOutput] FilePath=${desktop.home} RecQuality=Small RecEncoder=x264_lowcpu`,
);

// It is given no desktop, where it would press OBS's own buttons instead.
const product = await startProduct({ settings: { obs: { url } } });
await openSecrets({ home: findHome(product.home), settings: { keyPlace: 'file' } }).set(
  'obs',
  PASSWORD,
);

async function say(text: string, expected: string): Promise<void> {
  const { status, message } = await product.say(text);
  console.log(`${status === expected ? 'right' : 'WRONG'}  “${text}” ${status}: ${message}`);
  if (status !== expected) process.exitCode = 1;
}

try {
  await say('start recording', 'refused');
  const app = desktop.launch(['obs', '--minimize-to-tray', '--disable-missing-files-check']);
  app.stdout.resume();
  const witness = new OBSWebSocket();
  await until(
    'OBS',
    60,
    async () => (
      await witness.connect(url, PASSWORD),
      witness.call('CreateScene', { sceneName: 'Be Right Back' }).then(() => true)
    ),
  );
  console.log(`OBS ${(await witness.call('GetVersion')).obsVersion}`);

  await say('start recording', 'verified');
  await say('switch to the be right back scene', 'verified');
  await say('switch to the kitchen scene', 'refused');
  await say('pause the recording', 'verified');
  await say('resume the recording', 'verified');
  await say('go live', 'needs_approval');
  await say('stop recording', 'verified');
  const { currentProgramSceneName } = await witness.call('GetCurrentProgramScene');
  const videos = readdirSync(desktop.home).filter((name) => name.endsWith('.mkv'));
  console.log(
    `OBS shows “${currentProgramSceneName}”, and has written ${videos.length} recording.`,
  );
  await witness.disconnect();
  await desktop.end(app);
  await say('start recording', 'refused');
} finally {
  await product.close();
  await desktop.close();
}
