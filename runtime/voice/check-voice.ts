import { Vocabulary } from '#contract';
import { indexOfDevice, listDevices } from '../../native/voice/devices.ts';
import type { Examination, Finding } from '../finding.ts';
import { readChecked } from '../settings.ts';
import { hasKeyboard, NO_DISPLAY, ON_WAYLAND } from './start-talk-key.ts';

export async function checkVoice({ home, settings }: Examination): Promise<Finding[]> {
  return [
    await checkTalkKey(settings.voice.talkKey),
    checkMicrophone(settings.voice.microphone),
    checkVocabulary(home.vocabulary),
  ];
}

function checkVocabulary(file: string): Finding {
  const check = 'vocabulary';
  try {
    const { words, replacements } = readChecked(file, Vocabulary);
    const detail = `${words.length} words and ${Object.keys(replacements).length} replacements.`;
    return { check, verdict: 'ok', detail };
  } catch {
    // The reason may quote the user's words, and findings are shown to others.
    const remedy = 'Write it as {"words": ["Katelyn"], "replacements": {"shivon": "Siobhán"}}.';
    return { check, verdict: 'failed', detail: `${file} has a mistake.`, remedy };
  }
}

async function checkTalkKey(key: string): Promise<Finding> {
  const check = 'talk key';
  const remedy = 'Give `sayso voice talk` a shortcut, or run `sayso voice listen` for hands-free.';
  if (process.env.WAYLAND_DISPLAY) return { check, verdict: 'warning', detail: ON_WAYLAND, remedy };
  if (!hasKeyboard()) return { check, verdict: 'warning', detail: NO_DISPLAY, remedy };
  if (process.platform === 'darwin') {
    const blindness = (await import('../../native/voice/macos/keys.ts')).openSight()();
    if (blindness)
      return { check, verdict: 'warning', detail: blindness.problem, remedy: blindness.remedy };
  }
  return { check, verdict: 'ok', detail: `Hold ${key} to speak.` };
}

function checkMicrophone(chosen?: string): Finding {
  const check = 'microphone';
  const devices = listDevices();
  if (devices.length === 0) {
    return { check, verdict: 'warning', detail: 'None was found.', remedy: 'Connect one.' };
  }
  if (chosen !== undefined && indexOfDevice(devices, chosen) < 0) {
    const remedy = `Connect it, or set voice.microphone to one of: ${devices.join('; ')}.`;
    return { check, verdict: 'warning', detail: `“${chosen}” is not connected.`, remedy };
  }
  return { check, verdict: 'ok', detail: `${devices.join('; ')}.` };
}
