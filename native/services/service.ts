import type { Call, Control } from '#vocabulary';

/** How a service stands. `document` tells one player, for one, from another. */
export interface Standing {
  title: string;
  document?: string;
  controls: Omit<Control, 'box'>[];
}

/** Something that is worked without the screen. */
export interface Service<Of extends Call = Call> {
  /** Rejects, with a sentence for the user, if it is not there. */
  read(): Promise<Standing>;
  /** Makes the call once. It throws a `Refusal` only if the call certainly had no effect. */
  perform(call: Of, document: string, stop: AbortSignal): Promise<unknown>;
  close?(): Promise<void>;
}

/** A service that does not answer in this time hangs. */
export const PATIENCE_MS = 2500;

export const switchOf = (id: string, checked: boolean): Omit<Control, 'box'> => ({
  id,
  role: 'switch',
  name: id,
  checked,
});

export const levelOf = (id: string, now: number): Omit<Control, 'box'> => ({
  id,
  role: 'slider',
  name: id,
  range: { now },
});

export const trackOf = (value: string): Omit<Control, 'box'> => ({
  id: 'track',
  role: 'text',
  name: 'track',
  value,
});

export const absent = (reason: string): Service => ({
  read: () => Promise.reject(new Error(reason)),
  perform: () => Promise.reject(new Error(reason)),
});
