import type { Parts } from '../endpoints/parts.ts';
import type { WebServer } from './server.ts';

export interface Web {
  address(options: { once: boolean }): Promise<string>;
  close(): Promise<void>;
}

/** The interface's server. Until an address is asked for, it is not loaded and no port is open. */
export function webOnDemand(parts: () => Parts): Web {
  let server: Promise<WebServer> | undefined;

  async function start(): Promise<WebServer> {
    const { serveWeb } = await import('./server.ts');
    const { createEndpoints } = await import('../endpoints/index.ts');
    return serveWeb(createEndpoints(parts()));
  }

  return {
    address: async (options) => (await (server ??= start())).address(options),
    close: async () => void (await Promise.allSettled([server?.then((it) => it.close())])),
  };
}
