// The public types of `sayso/client`. They import nothing, so that any project can use them.

export type Status =
  | 'verified'
  | 'delivered'
  | 'asked'
  | 'needs_approval'
  | 'answered'
  | 'refused'
  | 'failed'
  | 'unknown'
  | 'stopped';

export interface Result {
  task: string;
  heard: string;
  status: Status;
  message: string;
  /** When it `asked`: answer with a number, as the next command. */
  choices?: { number: number; label: string }[];
  sources?: { title: string; location: string; quote: string }[];
}

export interface Control {
  id: string;
  /** The id of the control that holds it. */
  parent?: string;
  role: string;
  name: string;
  /** What else it could be called. */
  hints?: string[];
  /** Never present for a secure field. */
  value?: string;
  options?: string[];
  chosen?: string[];
  range?: { now?: number; min?: number; max?: number };
  checked?: boolean | 'mixed';
  expanded?: boolean;
  selected?: boolean;
  focused?: boolean;
  disabled?: boolean;
  secure?: boolean;
  obstacle?: 'offscreen' | 'hover' | 'closed' | 'modal';
}

export interface Screen {
  title: string;
  url?: string;
  /** In reading order, parents first. */
  controls: Control[];
  /** Some controls were left out. */
  partial?: boolean;
  /** Why the content cannot be read. */
  unreadable?: string;
}

export interface Task {
  task: string;
  /** Milliseconds since the epoch. */
  at: number;
  heard: string;
  /** Absent for the user's own "confirm". */
  agent?: boolean;
  /** Absent while it runs. */
  status?: Status;
  message: string;
}

export interface Client {
  /** What is in view. With `find`, the controls that best match those words, wherever they are. */
  observe(options?: { find?: string; all?: boolean }): Promise<Screen>;
  /** Carries out a command once. With `check: false` it answers as soon as the last input is sent. */
  do(command: string, options?: { dryRun?: boolean; check?: boolean }): Promise<Result>;
  /** Stops current and queued work, the user's too. */
  stop(): Promise<Result>;
  /** Agents' tasks and the user's confirmations of them, newest first. */
  history(options?: { limit?: number }): Promise<Task[]>;
}

/** The running Sayso, as an agent. `home` is as SAYSO_HOME. Each call rejects if none runs. */
export function connect(home?: string): Client;
