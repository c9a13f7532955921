/** A physical key or mouse button went down or up. */
export interface KeyEvent {
  /** As `key-names.ts` names it. */
  key: string;
  down: boolean;
  /** In milliseconds, on the keyboard's own clock: a busy machine must not make a tap a hold. */
  at: number;
}

/** Why keys cannot be seen right now. */
export interface Blindness {
  problem: string;
  remedy: string;
}

export interface KeyWatcher {
  onKey(event: KeyEvent): void;
  /** Called when keys are hidden, and with nothing when they can be seen again. */
  onBlind(blindness?: Blindness): void;
}

/** Watches the keyboard and swallows nothing. */
export interface Keyboard {
  /** Keeps apps from taking the release of the held talk key for a command, as with a lone Alt. */
  mask(): void;
}

export type KeyNotice = ({ kind: 'key' } & KeyEvent) | { kind: 'sight'; blindness?: Blindness };
