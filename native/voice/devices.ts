import { PvRecorder } from '@picovoice/pvrecorder-node';

/** With no sound system, the recorder's library offers a device that delivers zeros. */
const NULL_DEVICE = 'NULL Capture Device';

export const listDevices = (): string[] =>
  PvRecorder.getAvailableDevices().filter((name) => name !== NULL_DEVICE);

/** The first device with these letters in its name, or -1. */
export const indexOfDevice = (devices: string[], wanted: string): number =>
  devices.findIndex((name) => name.toLowerCase().includes(wanted.toLowerCase()));
