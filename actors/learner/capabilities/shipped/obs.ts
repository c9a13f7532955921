import type { CapabilityEntry } from '../capability.ts';

const request = (
  id: string,
  obs: string,
  description: string,
  phrases: string[],
): CapabilityEntry => ({
  id: `obs.${id}`,
  description,
  phrases,
  yieldsTo: ['record', 'recording', 'stream', 'streaming', 'live'],
  steps: [{ obs }],
});

export const OBS: CapabilityEntry[] = [
  request('record', 'StartRecord', 'Start recording the screen in OBS', [
    'start recording',
    'start recording in OBS',
    'begin recording',
  ]),
  request('stop-recording', 'StopRecord', 'Stop recording the screen in OBS', [
    'stop recording',
    'stop recording in OBS',
    'end the recording',
    'finish recording',
  ]),
  request('pause-recording', 'PauseRecord', 'Pause the recording in OBS', ['pause the recording']),
  request('resume-recording', 'ResumeRecord', 'Resume the recording in OBS', [
    'resume the recording',
    'continue recording',
  ]),
  request('stream', 'StartStream', 'Start the live stream in OBS', ['start streaming', 'go live']),
  request('stop-stream', 'StopStream', 'Stop the live stream in OBS', [
    'stop streaming',
    'end the stream',
  ]),
  {
    id: 'obs.scene',
    description: 'Switch to a scene in OBS',
    phrases: [
      'switch to the {scene} scene',
      'switch to scene {scene}',
      'show the {scene} scene',
      'change the scene to {scene}',
    ],
    parameters: { scene: 'words' },
    yieldsTo: ['scene'],
    steps: [{ obs: 'SetCurrentProgramScene', data: { sceneName: '{scene}' } }],
  },
];
