import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { ToolFailure } from '../tool-failure.ts';
import type { Network } from './network.ts';

/** All of IPv6 that is routed between networks: RFC 3587. */
const GLOBAL_UNICAST = ipaddr.parseCIDR('2000::/3');

/** False for every range that IANA reserves: loopback, private, link-local, shared, mapped, ... */
export function isPublic(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.parse(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_UNICAST));
}

/** A URL's host as a resolver and TLS take it. `URL` has already normalised forms like "0x7f.1". */
export const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, '');

/**
 * The addresses of a page, if every one is public. The connection goes to these very addresses, so
 * a name that changes its answer after the check gains nothing.
 */
export async function publicAddresses(url: URL, network: Network): Promise<string[]> {
  if (!/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new ToolFailure('unreadable', 'Only web addresses without a password are fetched.');
  }
  const host = hostOf(url);
  const addresses = isIP(host) ? [host] : await network.resolve(host);
  if (addresses.length > 0 && addresses.every(isPublic)) return addresses;
  throw new ToolFailure('private_address', `${url.hostname} is a private or local address.`);
}
