import type { CapabilityEntry } from '../capability.ts';

const PLAYER = ['play', 'pause', 'resume', 'track', 'song'];
const SOUND = ['volume', 'mute', 'unmute', 'sound', 'loudness'];

export const MEDIA: CapabilityEntry[] = [
  {
    id: 'media.play',
    description: 'Play or resume the music or video',
    phrases: [
      'play the music',
      'play',
      'resume the music',
      'resume playback',
      'keep playing',
      'unpause',
    ],
    yieldsTo: PLAYER,
    steps: [{ media: 'play' }],
  },
  {
    id: 'media.pause',
    description: 'Pause the music, song or video',
    phrases: [
      'pause the music',
      'pause',
      'pause playback',
      'pause the video',
      'stop the music',
      'stop playing',
    ],
    yieldsTo: PLAYER,
    steps: [{ media: 'pause' }],
  },
  {
    id: 'media.next',
    description: 'Skip to the next track or song',
    phrases: ['next track', 'next song', 'skip this song', 'skip this track', 'play the next song'],
    yieldsTo: PLAYER,
    steps: [{ media: 'next' }],
  },
  {
    id: 'media.previous',
    description: 'Go back to the previous track or song',
    phrases: ['previous track', 'previous song', 'go back a song', 'play the last song'],
    yieldsTo: PLAYER,
    steps: [{ media: 'previous' }],
  },
  {
    id: 'volume.up',
    description: 'Turn the sound or music up, to make it louder',
    phrases: [
      'turn the volume up',
      'volume up',
      'turn up the volume',
      'louder',
      'increase the volume',
      'raise the volume',
    ],
    yieldsTo: SOUND,
    steps: [{ volume: 'up' }],
  },
  {
    id: 'volume.down',
    description: 'Turn the sound or music down, to make it quieter',
    phrases: [
      'turn the volume down',
      'volume down',
      'turn down the volume',
      'quieter',
      'decrease the volume',
      'lower the volume',
    ],
    yieldsTo: SOUND,
    steps: [{ volume: 'down' }],
  },
  {
    id: 'volume.set',
    description: 'Set the sound volume to a percentage',
    phrases: ['set the volume to {level}', 'volume {level}', 'volume to {level}'],
    parameters: { level: 'number' },
    yieldsTo: SOUND,
    steps: [{ volume: '{level}' }],
  },
  // "Mute" by itself may be about the microphone, in a call.
  {
    id: 'volume.mute',
    description: 'Mute or silence the speakers',
    phrases: [
      'mute the sound',
      'mute the volume',
      'mute the computer',
      'turn the sound off',
      'sound off',
    ],
    yieldsTo: SOUND,
    steps: [{ volume: 'mute' }],
  },
  {
    id: 'volume.unmute',
    description: 'Unmute the speakers',
    phrases: [
      'unmute the sound',
      'unmute the volume',
      'unmute the computer',
      'turn the sound on',
      'sound on',
    ],
    yieldsTo: SOUND,
    steps: [{ volume: 'unmute' }],
  },
];
