import { PvRecorder } from '@picovoice/pvrecorder-node';

/** The recorder's library and ALSA each offer a device that only delivers zeros. */
const NULL_DEVICE = /^(NULL Capture Device|Discard all samples)/;

export const listDevices = (): string[] =>
  PvRecorder.getAvailableDevices().filter((name) => !NULL_DEVICE.test(name));

/** The first device with these letters in its name, or -1. */
export const indexOfDevice = (devices: string[], wanted: string): number =>
  devices.findIndex((name) => name.toLowerCase().includes(wanted.toLowerCase()));
