import type { ConsultantName, Mode, Result, SurfaceName } from '#vocabulary';
import type { Forgettable } from '../../journal/forget.ts';
import type { KeyPlace } from '../../journal/master-key.ts';
import type { Summary } from '../../journal/reader.ts';
import type { Screen } from '../agents/client.d.ts';
import type { Observing } from '../agents/observe.ts';
import type { Condition } from '../health.ts';
import type { LibraryOrder } from '../library/library-order.ts';
import type { AskLearning } from '../learning/learning-order.ts';
import type { DeskOrder } from '../research/desk-order.ts';
import type { VoiceState } from '../voice/feed.ts';
import type { VoiceOrder } from '../voice/voice-order.ts';

export type BusKind = 'nats' | 'in-process';

export interface RuntimeStatus {
  state: 'starting' | 'ready' | 'listening' | 'working' | 'reconnecting' | 'needs_attention';
  pid: number;
  /** Null until it is up. */
  bus: BusKind | null;
  surfaces: SurfaceName[];
  /** Dictation, numbers or the grid, while one is on. */
  mode: Mode['kind'] | null;
  /** Where the journal's master key is kept. */
  key: KeyPlace;
  parts: Record<string, Condition>;
}

export interface Typed {
  text: string;
  dryRun: boolean;
  /** When it was typed: a Stop since then applies to it. */
  at: number;
  /** It is a question for this consultant, and no command. */
  to?: ConsultantName;
  /** It comes from another program, which may not approve, teach or erase anything. */
  agent?: boolean;
  /** Answer once the last input is sent, without waiting for its effect. */
  unchecked?: boolean;
}

export interface Hearing {
  dryRun: boolean;
  /** It is being spoken now, so it may end before its header says. */
  live?: boolean;
}

/** What a running Sayso offers on its socket. The server takes one, and the client is one. */
export interface Api {
  status(): Promise<RuntimeStatus>;
  do(typed: Typed): Promise<Result>;
  /** The end of the audio is the release of the talk key. Audio that breaks off does nothing. */
  hear(wav: AsyncIterable<Uint8Array>, options: Hearing): Promise<Result>;
  voice(order: VoiceOrder): Promise<VoiceState>;
  stop(): Promise<Result>;
  research(order: DeskOrder): Promise<unknown>;
  library(order: LibraryOrder): Promise<unknown>;
  learning: AskLearning;
  observe(options: Observing): Promise<Screen>;
  history(options: { limit: number }): Promise<Summary[]>;
  forget(which: Forgettable): Promise<number>;
  /** The interface's private address. With `once`, it opens only one page, and only soon. */
  address(options: { once: boolean }): Promise<string>;
  /** Resolves once everything is closed, so that another runtime can start. */
  quit(): Promise<void>;
}
