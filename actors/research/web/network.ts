import { lookup } from 'node:dns/promises';
import { connect, isIP, type Socket } from 'node:net';

/** The only way in which fetching a page reaches out. */
export interface Network {
  resolve(host: string): Promise<string[]>;
  /** Connects to one of these addresses, and looks nothing up. */
  connect(addresses: string[], port: number): Socket;
}

export const SYSTEM_NETWORK: Network = {
  resolve: async (host) => (await lookup(host, { all: true })).map(({ address }) => address),
  connect: (addresses, port) =>
    connect({
      port,
      // Node tries IPv6 and IPv4 in turn only for a name, so it is given one, and the answer.
      host: 'checked.invalid',
      autoSelectFamily: true,
      lookup: (_host, _options, answer) =>
        process.nextTick(
          answer,
          null,
          addresses.map((address) => ({ address, family: isIP(address) })),
        ),
    }),
};
