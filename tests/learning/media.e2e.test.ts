// A real player over MPRIS, and a real sound server, on a private desktop.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startDesktop } from '../support/desktop.ts';
import { startProduct, until } from '../support/product.ts';

let desktop, product;

const property = (name: string): string =>
  desktop.run(
    'gdbus',
    'call',
    '--session',
    '--dest',
    'org.mpris.MediaPlayer2.mpv',
    '--object-path',
    '/org/mpris/MediaPlayer2',
    '--method',
    'org.freedesktop.DBus.Properties.Get',
    'org.mpris.MediaPlayer2.Player',
    name,
  );
const status = async (text: string) => (await product.say(text)).status;

beforeAll(async () => {
  desktop = await startDesktop('--audio');
  product = await startProduct({ env: desktop.env });
});
afterAll(async () => {
  await product?.close();
  await desktop?.close();
});

test('a player is worked while it runs, and its phrases are hidden before', async () => {
  expect(await status('pause the music')).toBe('refused');
  const player = desktop.launch([
    'mpv',
    '--ao=null',
    '--no-terminal',
    'av://lavfi:sine=440',
    'av://lavfi:sine=880',
  ]);
  await until(
    'the player',
    60,
    () => property('Metadata').includes('440') && property('PlaybackStatus').includes('Playing'),
  );

  expect(await product.say('pause the music')).toMatchObject({
    status: 'verified',
    message: expect.stringContaining('pause mpv'),
  });
  expect(property('PlaybackStatus')).toContain('Paused');
  expect(await status('resume playback, then skip this song')).toBe('verified');
  expect([property('PlaybackStatus'), property('Metadata')]).toEqual([
    expect.stringContaining('Playing'),
    expect.stringContaining('880'),
  ]);
  await desktop.end(player);
  expect(await status('pause the music')).toBe('refused');
});

test('the volume is set, stepped and muted', async () => {
  const sink = (what: string) => desktop.run('pactl', `get-sink-${what}`, '@DEFAULT_SINK@');
  expect(await status('set the volume to forty percent')).toBe('verified');
  expect(await status('make it a bit louder')).toBe('verified');
  expect(sink('volume')).toContain(' 50%');
  expect(await status('set the volume to 400')).toBe('refused');
  expect(await status('mute the sound')).toBe('verified');
  expect(sink('mute')).toContain('yes');
});
