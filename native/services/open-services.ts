import type { Delivery, Eyes, Hands } from '#contract';
import type { Box, ServiceName } from '#vocabulary';
import { Refusal } from '../surface/refusal.ts';
import { appleScript, macPlayers, macVolume, shortcuts } from './macos.ts';
import { notesIn } from './notes.ts';
import type { ObsAddress } from './obs.ts';
import { pulseVolume } from './pulse.ts';
import { absent, type Service } from './service.ts';

export interface ServiceOptions {
  platform: NodeJS.Platform;
  /** There is a desktop session, and so perhaps sound and players. */
  session: boolean;
  notesFile(): string;
  obsAddress(): Promise<ObsAddress | undefined>;
}

export type Services = Eyes & Hands & { close(): Promise<void> };

const NOWHERE: Box = [0, 0, 0, 0];
const NO_SESSION = 'There is no desktop session.';

/** The services as one Surface, so that calls are reviewed, sent once and checked as clicks are. */
export function openServices({ platform, session, ...options }: ServiceOptions): Services {
  const isMac = platform === 'darwin';
  const openers: Record<ServiceName, () => Service | Promise<Service>> = {
    async media() {
      if (isMac) return macPlayers;
      return session ? (await import('./mpris.ts')).openMpris() : absent(NO_SESSION);
    },
    volume: () => (isMac ? macVolume : session ? pulseVolume : absent(NO_SESSION)),
    obs: async () => (await import('./obs.ts')).openObs(options.obsAddress),
    applescript: () => (isMac ? appleScript : absent('AppleScript needs macOS.')),
    shortcut: () => (isMac ? shortcuts : absent('Shortcuts need macOS.')),
    notes: () => notesIn(options.notesFile),
  };
  const opened = new Map<ServiceName, Promise<Service>>();

  function serviceOf(name: ServiceName): Promise<Service> {
    if (!opened.has(name)) opened.set(name, Promise.resolve(openers[name]()));
    return opened.get(name)!;
  }

  return {
    async observe({ service }) {
      if (!service) throw new Error('No service was named.');
      const { title, document = service, controls } = await (await serviceOf(service)).read();
      const page = { id: '', role: 'page' as const, name: title, box: NOWHERE };
      const parts = controls.map((control) => ({ ...control, parent: page.id, box: NOWHERE }));
      return { surface: 'service', document, title, controls: [page, ...parts] };
    },
    async act({ action, document }, stop): Promise<Delivery> {
      try {
        if (action.kind !== 'call') throw new Refusal('A service takes only calls.');
        const service = await serviceOf(action.call.service);
        if (stop.aborted) throw new Refusal('Stopped.');
        await service.perform(action.call, document, stop);
        return { status: 'delivered' };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return { status: 'refused', reason: error.message, stale: false };
      }
    },
    async close() {
      await Promise.allSettled(opened.values().map(async (each) => (await each).close?.()));
    },
  };
}
